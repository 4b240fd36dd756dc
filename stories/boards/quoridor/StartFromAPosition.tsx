import { parsePosition } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";

const position = parsePosition("d4f4e7 / a2a8 / e4 e6 a4 h6 / 4 3 5 3 / 3", { rules: "official" });

/** A position lists the horizontal walls, the vertical ones, the pawns, the walls in hand and the turn. */
export default function StartFromAPosition() {
  return <QuoridorBoard defaultState={position} />;
}
