import type { CheckReport } from "gridplay/check";
import { useState } from "react";
import type { Marking } from "#check";
import { useStableCallback } from "#react";
import type { PythonExerciseProps } from "../props.ts";
import type { Code, Marked } from "../runner/jobs.ts";
import { useJob } from "../runner/use-job.ts";
import type { WorkspaceValue } from "../workspace-context.ts";
import { lastResult, storeResult } from "./last-result.ts";

/** The latest check. */
export interface Checking extends Pick<PythonExerciseProps, "rubric"> {
  /** How many have been started. */
  readonly count: number;
  /** The code that it is of. Undefined before the first. */
  readonly files: Code | undefined;
  /** The rules that have finished. */
  readonly marked: readonly Marked[];
  /** Those of the check before it. */
  readonly earlier: readonly Marked[];
  readonly report: CheckReport | undefined;
  readonly failure: string | undefined;
  readonly isRunning: boolean;
  start(): void;
}

interface CheckSetup extends Pick<PythonExerciseProps, "rubric" | "onReport"> {
  readonly draftKey: string;
  readonly marking: Marking;
}

export function useCheck(workspace: WorkspaceValue, { rubric, onReport, draftKey, marking }: CheckSetup): Checking {
  const job = useJob(workspace.runner, "check", workspace.exercise.game);
  const [stored] = useState(() => lastResult(draftKey, marking));
  const [latest, setLatest] = useState<Pick<Checking, "count" | "files" | "marked" | "earlier">>({
    count: 0,
    files: stored?.files,
    marked: stored?.marked ?? [],
    earlier: [],
  });
  const tell = useStableCallback((report: CheckReport) => onReport?.(report));

  async function start(): Promise<void> {
    if (job.isRunning) return;
    const { files } = workspace;
    const marked: Marked[] = [];
    job.clear();
    setLatest((old) => ({ count: old.count + 1, files, marked: [], earlier: old.marked }));
    const done = await job.start(files, { rubric }, (each) => {
      marked.push(each);
      setLatest((old) => ({ ...old, marked: [...old.marked, each] }));
    });
    if (!done) return;
    storeResult(draftKey, marking, { files, marked, report: done.answer });
    tell(done.answer);
  }

  const report = latest.count === 0 ? stored?.report : job.done?.answer;
  return { ...latest, rubric, report, failure: job.failure, isRunning: job.isRunning, start };
}
