import { cloneElement, type ReactElement } from "react";
import { callOf } from "#check";
import { pictureOf } from "#react";
import type { GameBoardProps } from "../../game-view.ts";

const SQUARE_OR_FENCE = /\b[a-i][1-9][hv]?\b/g;

function placeOf(notation: string): string {
  const call = callOf(1, notation);
  const direction = "direction" in call ? `'${call.direction}' at ` : "";
  return "at" in call ? `${direction}(${call.at.join(", ")})` : notation;
}

/** The board with the exercise's own coordinates, for a screen reader too. */
export function CoursePicture({ state, annotations }: GameBoardProps): ReactElement {
  const picture = pictureOf("quoridor", state, { annotations, theme: "page", showCoordinates: "handout" });
  return cloneElement(picture, { "aria-label": picture.props["aria-label"].replace(SQUARE_OR_FENCE, placeOf) });
}
