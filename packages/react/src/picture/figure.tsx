import type { Annotations, Seat } from "gridplay/engines";
import type { ReactElement, ReactNode, SVGAttributes } from "react";
import { ensure, isInteger, quote } from "#engines";
import { checkAnnotations } from "./check-lists.ts";
import { type Colors, pictureColors, type Shades, type Theme } from "./colors.ts";
import { UNIT } from "./geometry.ts";

/** Whose view is shown: a seat's, or everything, as a teacher sees it. */
export type Viewer = Seat | "all";

/** What every picture takes beside its state. */
export interface PictureOptions {
  /** Marks, arrows and heat to draw. */
  readonly annotations?: Annotations;
  /** By default `"light"`. `"print"` is black, white and grey, and its sides differ by shape or fill. */
  readonly theme?: Theme;
  /** Whose view is shown until the game is over. By default seat 1's. */
  readonly viewer?: Viewer;
  /** The width in pixels. A file is 720 wide by default, and a `Picture` fills the width of its container. */
  readonly width?: number;
}

/** The props of a game's `Picture`. The others go to its `<svg>`. */
export interface PictureProps<State>
  extends Omit<PictureOptions, "theme">,
    Omit<SVGAttributes<SVGSVGElement>, "width" | "children"> {
  /** The position to draw: a state, or a seat's view of one. */
  readonly state: State;
  /** By default `"light"`. With `"page"` it follows the page's `color-scheme` and its `--gridplay-*` variables. */
  readonly theme?: Theme | "page";
}

/** A rectangle in a drawing's units. */
export type Box = readonly [x: number, y: number, width: number, height: number];

/** A game's part of a picture. */
export interface Drawing {
  readonly box: Box;
  /** The colour behind it. */
  readonly ground: string;
  /** The text alternative. */
  readonly text: string;
  readonly art: ReactNode;
}

/** The box of a grid of squares, with the frame round them. */
export function gridBox(rows: number, columns: number, margin: number): Box {
  return [-margin, -margin, columns * UNIT + 2 * margin, rows * UNIT + 2 * margin];
}

/** The `<svg>` round a drawing. It has no style and no script, so its markup is a whole file. */
export function svgOf({ box, ground, text, art }: Drawing, width?: number, attributes?: object): ReactElement {
  const [x, y, boxWidth, boxHeight] = box;
  return (
    <svg
      role="img"
      aria-label={text}
      viewBox={box.join(" ")}
      width={width}
      height={width && Math.round((width * boxHeight) / boxWidth)}
      fontFamily="system-ui, sans-serif"
      direction="ltr"
      {...attributes}
    >
      <rect x={x} y={y} width={boxWidth} height={boxHeight} rx={Math.min(boxWidth, boxHeight) / 50} fill={ground} />
      {art}
    </svg>
  );
}

/** What a game is given to draw from. */
export interface Brief<OwnColor extends string> {
  readonly colors: Colors<OwnColor>;
  readonly annotations: readonly Annotations[];
  readonly viewer: Viewer;
}

/** What each game's `Picture` returns. Throws a `GridplayError` for options that make no sense. */
export function figure<OwnColor extends string>(
  { annotations, theme = "light", viewer = 1, width, ...attributes }: Omit<PictureProps<never>, "state">,
  ownShades: Readonly<Record<OwnColor, Shades>>,
  draw: (brief: Brief<OwnColor>) => Drawing,
): ReactElement {
  const isTheme = ["light", "dark", "print", "page"].includes(theme);
  ensure(isTheme, "bad-props", `theme must be "light", "dark" or "print", not ${quote(theme)}.`);
  ensure(
    viewer === "all" || isInteger(viewer, 1, 4),
    "bad-props",
    `viewer must be a seat or "all", not ${quote(viewer)}.`,
  );
  const isWidth = width === undefined || (Number.isFinite(width) && width > 0);
  ensure(isWidth, "bad-props", `width must be a number of pixels, not ${quote(width)}.`);
  checkAnnotations(annotations);
  const colors = pictureColors(theme, ownShades);
  return svgOf(draw({ colors, annotations: annotations ? [annotations] : [], viewer }), width, attributes);
}
