import type { Annotations, Square } from "gridplay/engines";
import { type FigureOptions, toSvg } from "gridplay/figure";
import { isObject, quote } from "#engines";
import { usageError } from "./arguments.ts";

const KINDS = ["marks", "arrows", "heat"];

function squaresIn({ marks, arrows, heat }: Annotations): Square[] {
  return [
    ...[...(marks ?? []), ...(heat ?? [])].map(({ at }) => at),
    ...(arrows ?? []).flatMap(({ from, via, to }) => [from, ...(via ?? []), to]),
  ];
}

/** Refuses annotations that the picture would skip. The options must be ones that `toSvg` has accepted. */
export function ensureOnBoard(game: string, state: unknown, options: FigureOptions): void {
  const { annotations = {} } = options;
  if (!isObject(annotations) || Object.keys(annotations).some((kind) => !KINDS.includes(kind))) {
    throw usageError(`annotations must be a JSON object with the keys ${KINDS.join(", ")}, not ${quote(annotations)}.`);
  }
  const squares = new Map(squaresIn(annotations).map((at) => [JSON.stringify(at) ?? "nothing", at]));
  if (squares.size === 0) return;
  // Only a picture knows its squares, and its title tells of a mark only if that is drawn.
  const titleWith = (...marks: { at: Square }[]): string | undefined =>
    /<title>.*?<\/title>/s.exec(toSvg(game, state, { ...options, annotations: { marks } }))?.[0];
  const bare = titleWith();
  for (const [name, at] of squares) {
    if (titleWith({ at }) === bare)
      throw usageError(`An annotation is at ${name}, which is no square of this picture. See figure --help.`);
  }
}
