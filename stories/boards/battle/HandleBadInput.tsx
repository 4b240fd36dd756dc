import { BattleLog } from "gridplay/react";

/** Too little gold for any team gives a message in the board's place, and the page lives. */
export default function HandleBadInput() {
  return <BattleLog options={{ gold: 50 }} />;
}
