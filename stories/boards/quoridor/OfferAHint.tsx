import { analyse } from "gridplay/engines/quoridor";
import { QuoridorBoard, QuoridorHint } from "gridplay/react";

const actions = "e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h f4 f4h".split(" ");

/** Children go in the panel. The hint has the best move, an evaluation bar and the expected line. */
export default function OfferAHint() {
  return (
    <QuoridorBoard options={{ rules: "official" }} actions={actions} showPaths>
      <QuoridorHint analyse={analyse} open />
    </QuoridorBoard>
  );
}
