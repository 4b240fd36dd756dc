import { type BotCleanAction, botclean } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";
import { useState } from "react";

const board = ["b-d--", "-d--d", "d----", "---d-", "d---d"];

/** With `state` and `onAction` the app owns the game, and the board only asks. */
export default function KeepTheStateInYourApp() {
  const [state, setState] = useState(() => botclean.start({ variant: "classic", board }));

  function play(action: BotCleanAction) {
    const result = botclean.apply(state, action);
    if (result.ok) setState(result.state);
  }

  return <BotCleanBoard state={state} onAction={play} />;
}
