import { useState } from "react";
import type { CellResult } from "#check";
import type { ConsoleCell } from "../game-view.ts";
import { type JobControls, useJob } from "../runner/use-job.ts";
import { useWorkspace } from "../workspace-context.ts";

/** A line that has been run. */
export interface Entry extends ConsoleCell {
  readonly result: CellResult;
  /** Whether it is one of the example's. */
  readonly isExample: boolean;
}

/** A console's lines. */
export interface Session extends Pick<JobControls<"run">, "done" | "failure" | "isRunning"> {
  readonly entries: readonly Entry[];
  /** Resolves with whether the lines were run. */
  enter(cells: readonly ConsoleCell[], isExample: boolean): Promise<boolean>;
  clear(): void;
}

/** Each new line is run after all the earlier ones, from a fresh start. So what is shown is always what today's code does. */
export function useSession(): Session {
  const { runner, exercise, files } = useWorkspace();
  const job = useJob(runner, "run", exercise.game);
  const [entries, setEntries] = useState<readonly Entry[]>([]);

  async function enter(added: readonly ConsoleCell[], isExample: boolean): Promise<boolean> {
    if (job.isRunning) return false;
    // A line that hung would hang again.
    const isSettled = ({ result }: Partial<Entry>): boolean => !!result?.slow && job.done?.files === files;
    const lines = [...entries, ...added.map((cell) => ({ ...cell, isExample }))];
    const done = await job.start(files, {
      cells: lines.map((line) => ({ source: isSettled(line) ? "pass" : line.source })),
    });
    if (!done || done.answer.problem) return false;
    setEntries(
      lines.map((line, index) => (isSettled(line) ? line : { ...line, result: done.answer.items[index] }) as Entry),
    );
    return true;
  }

  function clear(): void {
    job.clear();
    setEntries([]);
  }

  return { ...job, entries, enter, clear };
}
