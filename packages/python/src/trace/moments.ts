import type { Moment, Recording } from "#check";
import { textOf } from "./values.ts";

type Call = Recording["calls"][number];

/** A call that has not yet returned. */
export interface Frame {
  readonly call: Call;
  /** The line that it has got to. */
  readonly line: number;
  /** The index of its latest moment, or -1 if that was cut off. */
  readonly latest: number;
}

const momentAt = ({ moments }: Recording, at: number): Moment => moments[at] as Moment;

export const callAt = (recording: Recording, at: number): Call => recording.calls[momentAt(recording, at).call] as Call;

export const nameOf = ({ name }: Call): string => (name === "<module>" ? "The file" : name);

/** The calls that are running at a moment, the innermost first. */
export function stackAt(recording: Recording, at: number): Frame[] {
  const latest = new Map(recording.moments.slice(0, at + 1).map(({ call }, index) => [call, index]));
  const frames: Frame[] = [];
  let { call: index, line }: { call: number | null; line: number | null } = momentAt(recording, at);
  while (index !== null && line !== null) {
    const call = recording.calls[index] as Call;
    frames.push({ call, line, latest: latest.get(index) ?? -1 });
    ({ caller: index, line } = call);
  }
  return frames;
}

/** The moment before this one in the same call, so that all that a helper did counts as its caller's line. */
export function earlierInCall(recording: Recording, at: number): Moment | undefined {
  const { call } = momentAt(recording, at);
  return recording.moments.findLast((moment, index) => index < at && moment.call === call);
}

/** The next moment that is in no call that this one makes, and with `isLeaving` not in its own either. */
export function momentPast(recording: Recording, at: number, isLeaving: boolean): number {
  const { call, line } = momentAt(recording, at);
  const next = recording.moments.findIndex((moment, index) => {
    if (index <= at) return false;
    if (moment.call === call) return moment.kind !== "line" || (!isLeaving && moment.line !== line);
    // Calls are numbered as they begin, so one with a higher number is this one's own, unless this one has just ended.
    return moment.call < call || hasEnded(recording, index - 1, call);
  });
  return next < 0 ? recording.moments.length - 1 : next;
}

function hasEnded(recording: Recording, at: number, call: number): boolean {
  const moment = momentAt(recording, at);
  return moment.call === call && (moment.kind === "return" || moment.kind === "yield");
}

/** What happens at a moment, as a sentence. */
export function describe(recording: Recording, at: number): string {
  const { kind, line, value, error } = momentAt(recording, at);
  const name = nameOf(callAt(recording, at));
  const text = value === undefined ? "" : textOf(recording.values, value, 60);
  switch (kind) {
    case "call":
      return `${name} is called.`;
    case "line":
      return `Line ${line} runs next.`;
    case "raise":
      return recording.moments[at - 1]?.kind === "raise"
        ? `The ${error} comes back to line ${line}, which made the call.`
        : `Line ${line} raises ${error}${text.replace(/,\)$/, ")")}.`;
    default:
      return `${name} ${kind}s ${text}.`;
  }
}
