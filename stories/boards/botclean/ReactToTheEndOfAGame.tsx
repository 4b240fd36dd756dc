import { BotCleanBoard } from "gridplay/react";
import { useState } from "react";

/** `onEnd` is called once, with the outcome. */
export default function ReactToTheEndOfAGame() {
  const [result, setResult] = useState("Clean the one dirty cell.");
  return (
    <BotCleanBoard options={{ variant: "classic", dirt: [[0, 0]] }} onEnd={() => setResult("On to the next room.")}>
      <p>{result}</p>
    </BotCleanBoard>
  );
}
