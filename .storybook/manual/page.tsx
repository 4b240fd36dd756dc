import type { StoryObj } from "@storybook/react-vite";
import { type ComponentType, createElement, type ReactElement, useEffect, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import { NAVIGATE_URL } from "storybook/internal/core-events";
import { addons } from "storybook/preview-api";
import "./page.css";

/** What each live sample exports, by the line of its fence. */
type Samples = Readonly<Record<string, Readonly<Record<string, ComponentType>>>>;

/** An address at which the browser shows a file of the repository. */
export function textAddress(text: string): string {
  return URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
}

function scrollToAnchor(hash: string): void {
  // Storybook writes its own parameters after the anchor.
  const heading = document.getElementById(decodeURIComponent(hash.replace(/^#|&.*/g, "")));
  if (!heading) {
    scrollTo(0, 0);
    return;
  }
  // The next Tab then goes on from the heading.
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

/** Opens a link to a story without loading the Storybook again. */
function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="./?path="]');
  if (!link || window === parent || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (new URLSearchParams(link.search).get("path") === new URLSearchParams(parent.location.search).get("path")) {
    scrollToAnchor(link.hash);
  }
  addons.getChannel().emit(NAVIGATE_URL, link.search + link.hash);
}

interface PageProps {
  readonly html: string;
  readonly samples: Samples;
  readonly isReference: boolean;
}

function Page({ html, samples, isReference }: PageProps): ReactElement {
  const [article, setArticle] = useState<HTMLElement | null>(null);
  const content = useMemo(() => ({ __html: html }), [html]);

  useEffect(() => {
    if (!article) return;
    const stop = new AbortController();
    const showAnchor = (): void => scrollToAnchor(parent.location.hash);
    article.addEventListener("click", follow, stop);
    parent.addEventListener("popstate", showAnchor, stop);
    showAnchor();
    return () => stop.abort();
  }, [article]);

  const boards = Object.entries(samples).map(([line, exported]) => {
    const place = article?.querySelector(`[data-live="${line}"]`);
    const component = Object.entries(exported).find(([name]) => /^(default$|[A-Z][a-z])/.test(name))?.[1];
    return place && component && createPortal(createElement(component), place, line);
  });
  const className = isReference ? "manual manual-reference" : "manual";
  return (
    <>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: it is made from the repository's own Markdown */}
      <article className={className} ref={setArticle} dangerouslySetInnerHTML={content} />
      {boards}
    </>
  );
}

/** The story of a page of the manual. `addresses` are those of its pictures and files. */
export function pageStory(name: string, html: string, addresses: readonly string[], samples: Samples): StoryObj {
  const linked = html.replace(/="asset:(\d+)"/g, (_, index) => `="${addresses[index]}"`);
  return {
    name,
    // The addon would run axe on a long page at each visit, and stall it for seconds.
    parameters: { layout: "fullscreen", a11y: { test: "off" } },
    render: (_, { title }) => <Page html={linked} samples={samples} isReference={title.startsWith("Reference/")} />,
  };
}
