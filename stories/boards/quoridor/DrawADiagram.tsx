import { createMatch } from "gridplay/engines";
import { quoridor } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";

const actions = "e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h f4 f4h".split(" ");
const { state } = createMatch(quoridor, { options: { rules: "official" }, seed: 1, actions });

/** `state` alone is a diagram, and `annotations` draw over it. */
export default function DrawADiagram() {
  return (
    <QuoridorBoard
      state={state}
      showMoves={false}
      annotations={{
        marks: [
          { at: "h5", label: "A", tone: "good" },
          { at: "c4", tone: "bad" },
        ],
        arrows: [{ from: "f4", via: ["h4"], to: "h7" }],
        heat: [
          { at: "a1", value: 1 },
          { at: "b1", value: 2 },
          { at: "c1", value: 4 },
        ],
      }}
    />
  );
}
