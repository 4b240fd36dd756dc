import { botclean } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";

const engine: typeof botclean = { ...botclean, score: (state) => state.cleaned.length };

/** House rules: an engine that gives a point for each cell. */
export default function ChangeTheScoring() {
  return <BotCleanBoard engine={engine} options={{ variant: "classic" }} seed={7} />;
}
