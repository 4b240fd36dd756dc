import { board2, parseBoardFile } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";

/** A board file's text gives options. `board2` is one of the handout's. */
export default function LoadABoardFile() {
  return <SantaMap options={parseBoardFile(board2)} seed={2} />;
}
