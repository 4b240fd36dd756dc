import type { QuoridorState } from "gridplay/engines/quoridor";
import { cloneElement, type ReactElement } from "react";
import { callOf } from "#check";
import { pictureOf } from "#react";
import type { GameBoardProps } from "../../game-view.ts";

function placeOf(notation: string): string {
  const call = callOf(1, notation);
  const direction = "direction" in call ? `'${call.direction}' at ` : "";
  return "at" in call ? `${direction}(${call.at.join(", ")})` : notation;
}

/** The board with the exercise's own coordinates, for a screen reader too. */
export function CoursePicture({ state, annotations }: GameBoardProps): ReactElement {
  const { pawns, walls } = state as QuoridorState;
  const players = pawns.map((square, index) => `Player ${index + 1} is on ${placeOf(square)}.`);
  const text = `${players.join(" ")} Fences: ${walls.map(placeOf).join(", ") || "none"}.`;
  const picture = pictureOf("quoridor", state, { annotations, theme: "page", showCoordinates: "handout" });
  return cloneElement(picture, { "aria-label": text });
}
