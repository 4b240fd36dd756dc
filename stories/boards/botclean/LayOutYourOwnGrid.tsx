import { BotCleanBoard } from "gridplay/react";

const board = ["b-d--", "-d--d", "d----", "---d-", "d---d"];

/** `b` is the robot and `d` is dirt, as in HackerRank's input. */
export default function LayOutYourOwnGrid() {
  return <BotCleanBoard options={{ variant: "classic", board }} />;
}
