import { BattleLog } from "gridplay/react";

/** Teams that are not given are bought from `availTypes`. The same seed gives the same teams and turns. */
export default function BuyTeamsAtRandom() {
  return <BattleLog options={{ gold: 1600, availTypes: ["Fighter", "Mage", "Necromancer"] }} seed={7} />;
}
