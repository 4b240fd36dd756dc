import { useState } from "react";
import { useStableCallback } from "#react";
import type { Code } from "../runner/jobs.ts";
import { type JobControls, useJob } from "../runner/use-job.ts";
import type { WorkspaceValue } from "../workspace-context.ts";

/** The latest run of a file as a script. */
export interface Script extends Pick<JobControls<"run">, "done" | "failure" | "isRunning"> {
  /** The files that are written to be run: the solution, and any supplied one with a `__main__` block. */
  readonly names: readonly string[];
  /** The whole of standard input, in an exercise whose file is sent some. */
  readonly input: string | undefined;
  setInput(text: string): void;
  /** Runs this file, or the solution in place of one that is only there to be read. */
  start(name: string): void;
  /** Answers the `input()` that the run waits at. */
  type(lines: readonly string[]): void;
}

/** A run cannot wait for a key. So it ends at `input()`, and is repeated from the same seed with one more line. */
export function useScript({ runner, exercise, files }: WorkspaceValue, sampleInput: string | undefined): Script {
  const { game, fileName, starter } = exercise;
  const job = useJob(runner, "run", game);
  const [input, setInput] = useState(sampleInput);
  const names = Object.keys(starter).filter((name) => name === fileName || starter[name]?.includes("__main__"));

  function run(code: Code, script: string, seed: number | undefined, typed: readonly string[]): void {
    void job.start(code, { script, cells: [{ source: "", input, seed, typed }] });
  }

  const start = useStableCallback((name: string) => {
    if (job.isRunning) return;
    job.clear();
    run(files, name in files || names.includes(name) ? name : fileName, Math.floor(Math.random() * 2 ** 31), []);
  });

  function type(lines: readonly string[]): void {
    if (!job.done) return;
    const { script = fileName, cells } = job.done.order;
    run(job.done.files, script, cells[0]?.seed, [...(cells[0]?.typed ?? []), ...lines]);
  }

  return { ...job, names, input, setInput, start, type };
}
