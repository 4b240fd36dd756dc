import type { GathererState } from "gridplay/engines/gatherer";
import { Picture } from "gridplay/react/gatherer";
import { Fragment } from "react";
import { calloutsOf } from "#check";
import { Style } from "#react";
import { examplesFor } from "../../console/examples.ts";
import type { GameView } from "../../game-view.ts";
import calloutSheet from "./callouts.css.generated.ts";
import { withWorld } from "./examples.ts";

// A grid that is full of resources would be covered by their names.
const MOST_CALLOUTS = 6;

export const gameView: GameView = {
  Board: ({ state, annotations }) => {
    const callouts = calloutsOf(state as GathererState, annotations).slice(0, MOST_CALLOUTS);
    return (
      <div className="gp-py-world" role="img" aria-label={`The grid. ${callouts.map(({ text }) => text).join(", ")}`}>
        <Picture state={state as GathererState} annotations={annotations} theme="page" />
        <div className="gp-py-callouts">
          {callouts.map(({ text, leader, label }) => (
            <Fragment key={text}>
              <i style={leader} />
              <span style={label}>{text}</span>
            </Fragment>
          ))}
        </div>
        <Style {...calloutSheet} />
      </div>
    );
  },
  intro: "Your functions make a world, and walk the gatherer to the resource, tick by tick.",
  delayMs: 100,
  examples: () => examplesFor("gatherer", withWorld),
};
