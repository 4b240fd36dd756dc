import { createMatch } from "gridplay/engines";
import { type GathererAction, gatherer, parseMap } from "gridplay/engines/gatherer";
import { OccupancyGrid } from "gridplay/react";
import { useState } from "react";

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

/** The app owns the run, and the board only asks. New `events` are announced. */
export default function KeepTheStateInYourApp() {
  const [{ state, events }, setRun] = useState({ state: walk.state, events: walk.events });

  function play(action: GathererAction) {
    const result = gatherer.apply(state, action);
    if (result.ok) setRun({ state: result.state, events: [...events, ...result.events] });
  }

  return <OccupancyGrid state={state} events={events} onAction={play} />;
}
