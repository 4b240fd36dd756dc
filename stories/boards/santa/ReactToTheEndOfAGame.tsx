import { createMatch } from "gridplay/engines";
import { type Position, santa } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";
import { useState } from "react";

/** Squares from their digits: `"26"` is `[2, 6]`. */
const squares = (text: string): Position[] => text.split(" ").map(([x, y]) => [Number(x), Number(y)]);

const nearlyCaught = createMatch(santa, {
  options: { starts: squares("16 31 85 48") },
  seed: 1,
  actions: squares("26 32 75 47 36 33 65 37"),
}).record();

/** `onEnd` is called once, with the outcome. The end reveals Santa's route. */
export default function ReactToTheEndOfAGame() {
  const [result, setResult] = useState("Step to (3, 7).");
  return (
    <SantaMap record={nearlyCaught} onEnd={({ winner }) => setResult(`A point for seat ${winner}.`)}>
      <p>{result}</p>
    </SantaMap>
  );
}
