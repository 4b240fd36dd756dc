import { parsePosition } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import { useState } from "react";

const position = parsePosition("/ / b2 a3 / 1 1 / 1", { width: 3, height: 3 });

/** `onEnd` is called once, with the outcome. */
export default function ReactToTheEndOfAGame() {
  const [result, setResult] = useState("Step to b3.");
  return (
    <QuoridorBoard defaultState={position} onEnd={({ winner }) => setResult(`A point for seat ${winner}.`)}>
      <p>{result}</p>
    </QuoridorBoard>
  );
}
