import { createMatch } from "gridplay/engines";
import { type Position, santa } from "gridplay/engines/santa";
import { SantaMap, Timeline, useMatch } from "gridplay/react";

/** Squares from their digits: `"26"` is `[2, 6]`. */
const squares = (text: string): Position[] => text.split(" ").map(([x, y]) => [Number(x), Number(y)]);

const record = createMatch(santa, {
  options: { starts: squares("15 31 84 37") },
  seed: 1,
  actions: squares("16 32 85 27 26 33 75 28 27 34 65 18 28 35 66 88 18 45 67 87 88 46 57 77"),
}).record();

/** The page holds the match, and shares it between the board and a timeline. */
export default function ReplayAGame() {
  const match = useMatch(santa, { record, defaultStep: 12 });
  return (
    <>
      <SantaMap match={match} viewer={1} />
      <Timeline match={match} viewer={1} />
    </>
  );
}
