import { createMatch } from "gridplay/engines";
import { type Position, santa } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";

/** Squares from their digits: `"26"` is `[2, 6]`. */
const squares = (text: string): Position[] => text.split(" ").map(([x, y]) => [Number(x), Number(y)]);

const { state: middle } = createMatch(santa, {
  options: { starts: squares("15 31 84 37") },
  seed: 1,
  actions: squares("16 32 85 27 26 33 75 28 27 34 65 18"),
});

/** `state` alone is a diagram, here of the students' view. Heat that adds up to 1 is written as probabilities. */
export default function DrawADiagram() {
  return (
    <SantaMap
      state={santa.view(middle, 1)}
      annotations={{
        marks: [{ at: [6, 2], label: "A", tone: "good" }],
        arrows: [{ from: [6, 5], via: squares("75 78"), to: [8, 8] }],
        heat: [
          { at: [1, 8], value: 0.1 },
          { at: [3, 8], value: 0.3 },
          { at: [4, 7], value: 0.6 },
        ],
      }}
    />
  );
}
