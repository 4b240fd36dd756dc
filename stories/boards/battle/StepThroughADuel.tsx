import { BattleLog } from "gridplay/react";

/** It waits for Play or Step. */
export default function StepThroughADuel() {
  return <BattleLog options={{ teamA: ["Mage"], teamB: ["Fighter"] }} autoPlay={false} />;
}
