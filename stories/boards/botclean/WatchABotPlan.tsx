import { botcleanBot } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";

/** A bot drives, says why, and draws its plan, here on the largest grid that the large game allows. */
export default function WatchABotPlan() {
  return (
    <BotCleanBoard
      options={{ variant: "large", height: 50, width: 50 }}
      seed={1}
      seats={{ 1: botcleanBot("planner") }}
    />
  );
}
