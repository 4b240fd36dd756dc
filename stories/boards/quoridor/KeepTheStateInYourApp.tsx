import { quoridor } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import { useState } from "react";

/** With `state` and `onAction` the app owns the game, and the board only asks. */
export default function KeepTheStateInYourApp() {
  const [state, setState] = useState(() => quoridor.start());

  function play(action: string) {
    const result = quoridor.apply(state, action);
    if (result.ok) setState(result.state);
  }

  return <QuoridorBoard state={state} onAction={play} />;
}
