import { createMatch } from "gridplay/engines";
import { quoridor } from "gridplay/engines/quoridor";
import { QuoridorBoard, Timeline, useMatch } from "gridplay/react";

const actions = "e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h f4 f4h".split(" ");
const record = createMatch(quoridor, { options: { rules: "official" }, seed: 1, actions }).record();

/** The page holds the match, and shares it between the board and a timeline. */
export default function ReplayAGame() {
  const match = useMatch(quoridor, { record, defaultStep: 7 });
  return (
    <>
      <QuoridorBoard match={match} />
      <Timeline match={match} />
    </>
  );
}
