import { createMatch } from "gridplay/engines";
import { botclean } from "gridplay/engines/botclean";
import { BotCleanBoard, Timeline, useMatch } from "gridplay/react";

const board = ["b-d--", "-d--d", "d----", "---d-", "d---d"];
const opening = createMatch(botclean, {
  options: { variant: "classic", board },
  seed: 1,
  actions: ["DOWN", "RIGHT", "CLEAN", "RIGHT", "UP", "CLEAN"],
});
const record = opening.record();

/** The page holds the match, and shares it between the board and a timeline. */
export default function ReplayAGame() {
  const match = useMatch(botclean, { record, defaultStep: 2 });
  return (
    <>
      <BotCleanBoard match={match} />
      <Timeline match={match} />
    </>
  );
}
