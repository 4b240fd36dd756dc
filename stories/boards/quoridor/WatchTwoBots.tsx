import { quoridorBot } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";

/** Press Play. Each seed gives another game, and `viewer="all"` shows the bots' reasons. */
export default function WatchTwoBots() {
  return (
    <QuoridorBoard
      seats={{ 1: quoridorBot("easy"), 2: quoridorBot("medium") }}
      seed={7}
      delayMs={1200}
      autoPlay={false}
      viewer="all"
    />
  );
}
