import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import { bundledLanguages, codeToHtml } from "shiki";
import { loadCsf } from "storybook/internal/csf-tools";
import { placeOf } from "./places.ts";

const THEMES = { light: "github-light-high-contrast", dark: "github-dark-high-contrast" };

const markdown = new MarkdownIt();
// A table may scroll, and then the keyboard must reach it.
markdown.renderer.rules.table_open = () => '<table tabindex="0">';

export interface Rendered {
  /** A picture's or a file's address in it is `asset:` and its index in `assets`. */
  readonly html: string;
  readonly assets: readonly ({ readonly picture: string } | { readonly text: string })[];
}

async function highlighted({ info, content, map }: Token): Promise<string> {
  const [language = "", ...words] = info.split(" ");
  const lang = language in bundledLanguages ? language : "text";
  const code = await codeToHtml(content.trimEnd(), { lang, themes: THEMES, defaultColor: "light-dark()" });
  const file = words.find((word) => word.includes("."));
  const caption = file ? `<figcaption>${markdown.utils.escapeHtml(file)}</figcaption>` : "";
  const figure = `<figure>${caption}${code}</figure>`;
  const line = (map?.[0] ?? 0) + 1;
  return words.includes("live") ? `<div class="manual-sample">${figure}<div data-live="${line}"></div></div>` : figure;
}

function storyIn(file: string): string | undefined {
  if (file.endsWith(".md")) return `${placeOf(file).id}--page`;
  if (!file.endsWith(".stories.tsx")) return undefined;
  return loadCsf(readFileSync(file, "utf8"), { fileName: file, makeTitle: String }).parse().stories[0]?.id;
}

const textOf = (path: string): string =>
  statSync(path).isDirectory() ? readdirSync(path).join("\n") : readFileSync(path, "utf8");

/** A page as HTML, with the anchors that a Git host gives it. A link to a page or to a file of stories opens that story. */
export async function render(file: string): Promise<Rendered> {
  const tokens = markdown.parse(readFileSync(file, "utf8"), {});
  const slugger = new Slugger();
  const assets: Rendered["assets"][number][] = [];
  const pathOf = (address: string): string => (address ? resolve(dirname(file), decodeURI(address)) : file);

  function redirect(link: Token): void {
    const href = link.attrGet("href") ?? "";
    link.attrSet("target", "_top");
    if (/^https?:/.test(href)) return;
    const [address = "", anchor] = href.split("#");
    const story = storyIn(pathOf(address));
    if (story) link.attrSet("href", `./?path=/story/${story}${anchor ? `#${anchor}` : ""}`);
    else {
      link.attrSet("href", `asset:${assets.push({ text: textOf(pathOf(address)) }) - 1}`);
      link.attrSet("target", "_blank");
    }
  }

  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      const words = tokens[index + 1]?.children?.map(({ content }) => content) ?? [];
      token.attrSet("id", slugger.slug(words.join("")));
    }
    // An empty corner heads nothing.
    if (token.type === "th_open" && !tokens[index + 1]?.content)
      for (const at of [0, 2]) Object.assign(tokens[index + at] ?? {}, { tag: "td" });
    if (token.type === "fence") Object.assign(token, { type: "html_block", content: await highlighted(token) });
    for (const child of token.children ?? []) {
      if (child.type === "link_open") redirect(child);
      if (child.type === "image")
        child.attrSet("src", `asset:${assets.push({ picture: pathOf(child.attrGet("src") ?? "") }) - 1}`);
    }
  }
  return { html: markdown.renderer.render(tokens, markdown.options, {}), assets };
}
