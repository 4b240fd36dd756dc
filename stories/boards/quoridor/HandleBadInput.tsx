import { quoridor } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";

/** A state that makes no sense gives a message in the board's place, and the page lives. */
export default function HandleBadInput() {
  return <QuoridorBoard state={{ ...quoridor.start(), pawns: ["e4", "z99"] }} />;
}
