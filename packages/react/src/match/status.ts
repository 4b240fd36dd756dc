import type { Stop } from "gridplay/engines";
import { recordErrors } from "../board/record-errors.ts";
import { standings } from "./standing.ts";

/** Whether a match may go on by itself. A pause is apart from this. */
export type Status =
  | { readonly is: "live" }
  /** Someone is looking at the history, or stepping through it. A person's move ends that. */
  | { readonly is: "held" }
  /** A bot threw, answered illegally or reached the step limit. */
  | { readonly is: "stopped"; readonly stop: Stop }
  /** The set-up cannot be opened. A default game stands in for it, and is never reported. */
  | { readonly is: "failed"; readonly error: Error };

export const LIVE: Status = { is: "live" };
export const HELD: Status = { is: "held" };

/** The status of a match whose set-up threw. `record` is the one that it was given, if any. */
export function failure(thrown: unknown, record: object | undefined): Status {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (record) {
    recordErrors.add(error);
    standings.set(Object(record), "damaged");
  }
  return { is: "failed", error };
}
