import { useState } from "react";
import type { BoardLabels } from "./labels.ts";
import type { Table } from "./table.ts";

// After a long jump, only the last few events are worth hearing.
const MOST_EVENTS = 6;

interface Heard {
  readonly count: number;
  /** The last event as JSON, to tell a longer log from another one. */
  readonly last: string | undefined;
  readonly refusal: unknown;
  readonly text: string;
  /** Changes with each announcement, so that the same words are spoken again. */
  readonly serial: number;
}

/** What the live region says: the events or the refusal that are new since the last render. */
export function useAnnouncement<Options, State, Action, Event>(
  { log, refusal, state, match }: Table<Options, State, Action, Event>,
  labels: BoardLabels<State, Event>,
): Heard {
  const jsonBefore = (count: number): string | undefined => (count ? JSON.stringify(log.at(count - 1)) : undefined);
  const now = { count: log.length, last: jsonBefore(log.length), refusal };
  const [heard, setHeard] = useState<Heard>({ ...now, text: "", serial: 0 });
  const hasNewEvents = now.count !== heard.count || now.last !== heard.last;
  if (!hasNewEvents && (!refusal || refusal === heard.refusal)) return heard;

  let text = "";
  if (refusal && refusal !== heard.refusal) text = labels.refusal(refusal);
  else {
    const hasGrown = now.count > heard.count && jsonBefore(heard.count) === heard.last;
    // After an undo or a seek, say the move that the board now shows.
    const from = hasGrown ? heard.count : match ? match.eventCountAt(match.step - 1) : 0;
    for (let index = Math.max(from, now.count - MOST_EVENTS); index < now.count; index++) {
      text += ` ${labels.event(log.at(index) as Event, state)}`;
    }
  }
  const next = { ...now, text: text.trim(), serial: heard.serial + 1 };
  setHeard(next);
  return next;
}
