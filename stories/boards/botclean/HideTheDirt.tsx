import { BotCleanBoard } from "gridplay/react";

/** Striped cells are not seen yet, and shaded ones are remembered. `viewer="all"` would show them. */
export default function HideTheDirt() {
  return <BotCleanBoard options={{ variant: "partial" }} seed={3} />;
}
