import { type ReactElement, useState } from "react";
import { useBoard } from "./context.ts";
import type { Steering } from "./use-steering.ts";

/** Whether the step to this state brought events, which every board's live region has then announced. */
function useHadEvents(): boolean {
  const { state, log } = useBoard();
  const [seen, setSeen] = useState({ state, count: log.length, hadEvents: false });
  if (seen.state !== state || seen.count !== log.length) {
    setSeen({ state, count: log.length, hadEvents: seen.count !== log.length });
  }
  return seen.hadEvents;
}

/** A plain move has no event to announce, so this tells where it led. A running bot makes too many to listen to. */
export function PositionAnnouncer({ steering }: { readonly steering: Steering }): ReactElement {
  const { state, labels } = useBoard();
  const { gatherer, index, isBotRunning } = steering;
  const hadEvents = useHadEvents();
  return (
    <p className="gp-unseen" aria-live={isBotRunning ? "off" : "polite"} data-position data-had-events={hadEvents}>
      {gatherer && state.tick > 0 && labels.position(index + 1, gatherer, state.tick)}
    </p>
  );
}
