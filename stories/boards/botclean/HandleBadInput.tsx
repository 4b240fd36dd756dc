import { botclean } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";

/** A state that makes no sense gives a message in the board's place, and the page lives. */
export default function HandleBadInput() {
  return <BotCleanBoard state={{ ...botclean.start(), bot: [7, 7] }} />;
}
