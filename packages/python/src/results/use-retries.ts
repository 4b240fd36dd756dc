import type { CheckReport } from "gridplay/check";
import { useState } from "react";
import type { Marked } from "#check";
import type { PythonExerciseProps } from "../props.ts";
import type { Code } from "../runner/jobs.ts";
import { useJob } from "../runner/use-job.ts";
import { useWorkspace } from "../workspace-context.ts";

/** How one rule went when it was tried alone. */
export interface Retry {
  /** How many tries it has had. */
  readonly count: number;
  readonly files: Code;
  readonly marked?: Marked;
  /** It tells what is odd about the file, or why it could not be run. */
  readonly report?: CheckReport;
}

/** The rules that have been tried alone since the last check. They change no score. */
export interface Retries {
  readonly byRule: Readonly<Record<string, Retry>>;
  readonly failure: string | undefined;
  readonly isRunning: boolean;
  start(id: string): void;
}

export function useRetries(rubric: PythonExerciseProps["rubric"]): Retries {
  const { runner, exercise, files } = useWorkspace();
  const job = useJob(runner, "check", exercise.game);
  const [byRule, setByRule] = useState<Retries["byRule"]>({});

  async function start(id: string): Promise<void> {
    const heard: Marked[] = [];
    const done = await job.start(files, { rubric, only: id }, (marked) => heard.push(marked));
    if (!done) return;
    const retry = { files, marked: heard[0], report: done.answer };
    setByRule((old) => ({ ...old, [id]: { ...retry, count: (old[id]?.count ?? 0) + 1 } }));
  }

  return { byRule, failure: job.failure, isRunning: job.isRunning, start };
}
