import type { ReactElement } from "react";
import { commonLabels, Frame, NewGameOffer, Notice, resolveLabels } from "#react";
import type { Look } from "./settings.ts";

interface FaultProps {
  readonly fault: unknown;
  /** Undefined if it is the look that is at fault. */
  readonly look: Look | undefined;
  /** Given if a new game is a way out. */
  readonly onNewGame: (() => void) | undefined;
}

/** The message that stands in the board's place. */
export function Fault({ fault, look, onNewGame }: FaultProps): ReactElement {
  const labels = resolveLabels(commonLabels, (look?.boardProps as { readonly labels?: object } | undefined)?.labels);
  return (
    <Frame name="fault" label="gridplay" theme={look?.theme} className="gp-preset">
      <Notice labels={labels} fault={fault}>
        {onNewGame && <NewGameOffer labels={labels} onAccept={onNewGame} />}
      </Notice>
    </Frame>
  );
}
