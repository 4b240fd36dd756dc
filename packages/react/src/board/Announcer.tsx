import { type ReactElement, useState } from "react";
import { isSame } from "../picture/is-same.ts";
import type { BoardContext } from "./context.ts";
import type { BoardLabels } from "./labels.ts";
import { offBoardText } from "./labels.ts";

// After a long jump, only the last few events are worth hearing.
const MOST_EVENTS = 6;

interface AnnouncerProps<Options, State, Action, Event> {
  readonly board: BoardContext<Options, State, Action, Event, BoardLabels<State, Event>>;
}

/** The live region. It says the events, the refusal or the ending that are new since the last render. */
export function Announcer<Options, State, Action, Event>({
  board,
}: AnnouncerProps<Options, State, Action, Event>): ReactElement {
  const { log, refusal, state, match, labels } = board;
  const ending = offBoardText(board);
  const now = { count: log.length, last: log.at(log.length - 1), refusal, ending };
  const [said, setSaid] = useState({ text: "", serial: 0, ...now });
  const goesOn = log.length >= said.count && (said.count === 0 || isSame(log.at(said.count - 1), said.last));

  function news(): string {
    // After an undo or a seek, say the move that the board now shows.
    const start = goesOn ? said.count : (match?.eventCountAt(match.step - 1) ?? 0);
    const from = Math.max(start, log.length - MOST_EVENTS);
    const events = Array.from({ length: log.length - from }, (_, index) => log.at(from + index) as Event);
    return events
      .map((event) => labels.event(event, state))
      .join(" ")
      .trim();
  }

  // A refusal that has gone is news too, or its words would stay where no event takes their place.
  const isOtherRefusal = refusal !== said.refusal;
  if (isOtherRefusal || !goesOn || log.length > said.count || ending !== said.ending) {
    const text = refusal && isOtherRefusal ? labels.refusal(refusal) : (ending ?? news());
    setSaid({ text, serial: said.serial + 1, ...now });
  }

  return (
    <div role="status" aria-live="polite" className="gp-unseen" data-part="announcer">
      {/* A new element each time, so that the same words are spoken again. */}
      <span key={said.serial}>{said.text}</span>
    </div>
  );
}
