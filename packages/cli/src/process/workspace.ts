import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GridplayError, messageOf } from "gridplay/engines";
import { onExit } from "signal-exit";
import type { Command } from "./command.ts";
import { watchForStrays } from "./kill.ts";
import { Program, type ProgramOptions } from "./program.ts";

/** A scratch folder, and the programs that run in it. */
export interface Workspace {
  start(command: Command): Program;
  close(): Promise<void>;
}

/** What a workspace reports to, what bounds it, and what ends it early. */
export interface WorkspaceOptions extends Pick<ProgramOptions, "onStderr" | "mostOutput"> {
  readonly signal?: AbortSignal;
  /** How much memory each of its processes may ask for. Only Linux holds them to it. */
  readonly memoryMib: number;
}

/** A program may have taken away the right to empty a folder. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

function remove(folder: string): void {
  try {
    unlock(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A folder that a program made undeletable is not worth the results of a whole class.
  }
}

/** The limit is on data and not on addresses, of which Java, Go and Node reserve far more than they use. */
function withMemoryLimit(command: Command, memoryMib: number): Command {
  if (process.platform !== "linux") return command;
  const script = `ulimit -d ${memoryMib * 1024} 2>/dev/null; exec "$0" "$@"`;
  return { ...command, file: "/bin/sh", args: ["-c", script, command.file, ...command.args] };
}

function makeFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), "gridplay-"));
  } catch (thrown) {
    throw new GridplayError("not-graded", `No scratch folder can be made in ${tmpdir()}. ${messageOf(thrown)}`);
  }
}

/** Makes a workspace. Once it is closed, or the process ends, by Ctrl-C too, none of its processes and files remains. */
export function openWorkspace(options: WorkspaceOptions): Workspace {
  const { signal, memoryMib } = options;
  signal?.throwIfAborted();
  const mark = randomUUID();
  const running = new Set<Program>();
  const killStrays = watchForStrays(mark);
  let folder: string | undefined;
  // Registered first: from here on a signal waits for the end of each synchronous part.
  const forget = onExit(() => {
    killAll();
    if (folder) remove(folder);
  });

  function killAll(): void {
    for (const program of running) program.kill();
    killStrays();
  }

  function start(command: Command): Program {
    signal?.throwIfAborted();
    folder ??= makeFolder();
    // Both lie inside the folder, so that what a program writes to `..` or to a temporary file goes with it.
    const [cwd, temporary] = [join(folder, "work"), join(folder, "tmp")];
    // The program before may have deleted them.
    for (const path of [cwd, temporary]) mkdirSync(path, { recursive: true });
    const env = {
      ...command.env,
      PWD: cwd,
      TMPDIR: temporary,
      TEMP: temporary,
      TMP: temporary,
      GRIDPLAY_WORKSPACE: mark,
    };
    const program = new Program(withMemoryLimit({ ...command, env }, memoryMib), cwd, options);
    running.add(program);
    void program.ended.then(() => running.delete(program));
    return program;
  }

  async function close(): Promise<void> {
    signal?.removeEventListener("abort", killAll);
    killAll();
    await Promise.all([...running].map((program) => program.ended));
    if (folder) remove(folder);
    forget();
  }

  signal?.addEventListener("abort", killAll);
  return { start, close };
}
