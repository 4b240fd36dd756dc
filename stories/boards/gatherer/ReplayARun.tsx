import { createMatch } from "gridplay/engines";
import { gatherer, parseMap } from "gridplay/engines/gatherer";
import { OccupancyGrid, Timeline, useMatch } from "gridplay/react";

// 0 is empty, 1 a gatherer, 2 a generator, 3 a resource and 4 an obstacle.
const options = parseMap(`
  00000000
  01004000
  00004000
  00004030
  00000002
  04400000
`).toOptions();

const walk = createMatch(gatherer, { options, seed: 1, actions: [..."RRDDD"] });
const record = walk.record();

/** The page holds the match, and shares it between the board and a timeline. */
export default function ReplayARun() {
  const match = useMatch(gatherer, { record, defaultStep: 2, delayMs: 250 });
  return (
    <>
      <OccupancyGrid match={match} />
      <Timeline match={match} />
    </>
  );
}
