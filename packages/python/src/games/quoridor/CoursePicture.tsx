import type { QuoridorState } from "gridplay/engines/quoridor";
import { Picture } from "gridplay/react/quoridor";
import type { ReactElement } from "react";
import { callOf } from "#check";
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
  return (
    <Picture
      state={state as QuoridorState}
      annotations={annotations}
      theme="page"
      showCoordinates="handout"
      aria-label={text}
    />
  );
}
