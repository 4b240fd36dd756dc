import { cloneElement, createElement, type ReactElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { ensure, isObject } from "#engines";
import type { BotCleanLook } from "./games/botclean/picture/options.ts";
import { pictureOf } from "./games/pictures.ts";
import type { QuoridorLook } from "./games/quoridor/picture/options.ts";
import type { SantaLook } from "./games/santa/picture/options.ts";
import type { PictureOptions } from "./picture/figure.tsx";
import type { MapLook } from "./picture/map/options.ts";

// The build puts Preact's small renderer in React's place, so `gridplay/figure` needs no React.

/** The options of `toSvg`: those of every picture, and those of the game's own `Picture`. */
export interface FigureOptions
  extends Omit<PictureOptions, "annotations">,
    MapLook,
    Omit<QuoridorLook & Omit<SantaLook & BotCleanLook, "showCoordinates">, "renderPiece"> {}

const USUAL_WIDTH = 720;
// XML cannot hold these, even escaped: control characters, and halves of a surrogate pair.
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/**
 * A position as one whole SVG document. It has only plain colours and attributes, so it looks the same outside a browser.
 * `game` is an id, such as `"santa"`. Throws a `GridplayError` for a bad game, state or option. The gatherer's picture
 * also takes a grid of numbers. That is drawn at most 1,024 cells or `width` along a side, and coarser if it has over
 * 30,000 runs of equal cells. Where cells are merged, the most occupied one shows.
 */
export function toSvg(game: string, state: unknown, options: FigureOptions = {}): string {
  ensure(isObject(options), "bad-options", "Options must be an object.");
  const { width = USUAL_WIDTH, theme }: Readonly<Record<string, unknown>> = options;
  ensure(theme !== "page", "bad-props", 'A file has no page to follow, so theme must be "light", "dark" or "print".');
  const svg = pictureOf(game, state, { ...options, width }) as ReactElement<Record<string, ReactNode>>;
  const title = createElement("title", null, svg.props["aria-label"]);
  const file = cloneElement(
    svg,
    { xmlns: "http://www.w3.org/2000/svg" },
    title,
    ...(svg.props.children as ReactNode[]),
  );
  // The renderer writes HTML, in which a text may hold these.
  return `${renderToStaticMarkup(file).replace(NOT_XML, "\uFFFD").replaceAll("]]>", "]]&gt;")}\n`;
}
