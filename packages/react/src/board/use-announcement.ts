import { useState } from "react";
import { isSame } from "../match/is-same.ts";
import type { BoardLabels } from "./labels.ts";
import type { Table } from "./table.ts";

// After a long jump, only the last few events are worth hearing.
const MOST_EVENTS = 6;

/** The words, and a serial that changes with each announcement, so that the same words are spoken again. */
type Announcement = readonly [text: string, serial: number];

/** An announcement with what it answered: the log's length, its last event, and the refusal. */
type Heard = readonly [...Announcement, count: number, last: unknown, refusal: unknown];

/** What the live region says: the events or the refusal that are new since the last render. */
export function useAnnouncement<Options, State, Action, Event>(
  { log, refusal, state, match }: Table<Options, State, Action, Event>,
  labels: BoardLabels<State, Event>,
): Announcement {
  const { length } = log;
  const [[text, serial, count, last, refused], setHeard] = useState<Heard>([
    "",
    0,
    length,
    log.at(length - 1),
    refusal,
  ]);
  const isSameLog = length >= count && (!count || isSame(log.at(count - 1), last));
  const isRefused = refusal && refusal !== refused;
  if (isRefused || !isSameLog || length > count) {
    // After an undo or a seek, say the move that the board now shows.
    const from = Math.max(isSameLog ? count : (match?.eventCountAt(match.step - 1) ?? 0), length - MOST_EVENTS);
    const news = Array.from({ length: length - from }, (_, index) =>
      labels.event(log.at(from + index) as Event, state),
    );
    setHeard([
      isRefused ? labels.refusal(refusal) : news.join(" ").trim(),
      serial + 1,
      length,
      log.at(length - 1),
      refusal,
    ]);
  }
  return [text, serial];
}
