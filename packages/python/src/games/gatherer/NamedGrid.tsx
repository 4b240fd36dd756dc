import type { GathererState } from "gridplay/engines/gatherer";
import { Fragment, type ReactElement } from "react";
import { pictureOf, Style } from "#react";
import type { GameBoardProps } from "../../game-view.ts";
import calloutSheet from "./callouts.css.generated.ts";
import { calloutsOf } from "./callouts.ts";

// A grid that is full of resources would be covered by their names.
const MOST_CALLOUTS = 6;

/** The grid's picture, with a name beside each thing on it. */
export function NamedGrid({ state, annotations }: GameBoardProps): ReactElement {
  const callouts = calloutsOf(state as GathererState, annotations).slice(0, MOST_CALLOUTS);
  return (
    <div className="gp-py-world" role="img" aria-label={`The grid. ${callouts.map(({ text }) => text).join(", ")}`}>
      {pictureOf("gatherer", state, { annotations, theme: "page" })}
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
}
