import { BattleLog } from "gridplay/react";
import { useState } from "react";

/** `onEnd` is called once, with the outcome. Team A is seat 1. */
export default function ReactToTheEndOfABattle() {
  const [result, setResult] = useState("One blow decides it.");
  return (
    <BattleLog
      options={{ teamA: ["Archmage"], teamB: ["Mage", "Mage", "Mage"] }}
      onEnd={({ winner }) => setResult(`A point for seat ${winner}.`)}
    >
      <p>{result}</p>
    </BattleLog>
  );
}
