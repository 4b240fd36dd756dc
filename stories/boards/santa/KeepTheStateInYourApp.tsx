import { createMatch } from "gridplay/engines";
import { type Position, type SantaAction, santa } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";
import { useState } from "react";

/** Squares from their digits: `"26"` is `[2, 6]`. */
const squares = (text: string): Position[] => text.split(" ").map(([x, y]) => [Number(x), Number(y)]);

const { state: middle } = createMatch(santa, {
  options: { starts: squares("15 31 84 37") },
  seed: 1,
  actions: squares("16 32 85 27 26 33 75 28 27 34 65 18"),
});

/** The app owns the game, and the board only asks. Two people share the screen, and each sees their own view. */
export default function KeepTheStateInYourApp() {
  const [state, setState] = useState(middle);

  function play(action: SantaAction) {
    const result = santa.apply(state, action);
    if (result.ok) setState(result.state);
  }

  return <SantaMap state={state} onAction={play} />;
}
