import { useCallback, useEffect } from "react";
import type { CellResult, Rerun } from "#check";
import { tracingOf } from "../replay/fault-steps.ts";
import type { Code } from "../runner/jobs.ts";
import { useJob } from "../runner/use-job.ts";
import { useWorkspace } from "../workspace-context.ts";

/** A fault's calls, as they went when they were run again. */
export interface TracedCalls {
  readonly files: Code;
  readonly rerun: Rerun;
  /** One for each call, once Python has answered. */
  readonly traces: readonly CellResult[];
}

const MOST_STEPS = 1000;
// Some of Python's events are no step, so more of them are recorded than steps are kept.
const EVENTS_RECORDED = 1.2 * MOST_STEPS;

/** Runs a fault's calls once more, to learn what each gave, printed and ran. */
export function useTraces(files: Code, rerun: Rerun | undefined): readonly CellResult[] | undefined {
  const { runner, exercise } = useWorkspace();
  const { done, start } = useJob(runner, "run", exercise.game);
  useEffect(() => {
    if (rerun?.cells.length) void start(files, tracingOf(rerun));
  }, [files, rerun, start]);
  return done?.answer.items;
}

/** Records the end of one of those calls. The code does the same each time, so its trace tells how much to skip. */
export function useRecording(
  { files, rerun, traces }: TracedCalls,
  at: number,
): { result?: CellResult; failure?: string; record(): void } {
  const { runner, exercise } = useWorkspace();
  const { done, failure, start } = useJob(runner, "run", exercise.game);
  const record = useCallback(() => {
    const { events = 0, slow } = traces[at] ?? {};
    const plan = { skip: Math.max(0, events - EVENTS_RECORDED), until: slow ? events : undefined, most: MOST_STEPS };
    const cells = rerun.cells.slice(0, at + 1).map((cell, index) => (index === at ? { ...cell, record: plan } : cell));
    void start(files, { cells });
  }, [files, rerun, traces, at, start]);
  useEffect(record, [record]);
  return { result: done?.order.cells.length === at + 1 ? done.answer.items[at] : undefined, failure, record };
}
