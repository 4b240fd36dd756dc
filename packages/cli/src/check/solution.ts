import { GridplayError } from "gridplay/engines";
import { HARNESS } from "../package-files.ts";
import type { Command } from "../process/command.ts";
import { type Program, ProgramFault } from "../process/program.ts";
import type { Workspace } from "../process/workspace.ts";

/** A line of Python. If it has `accept`, a value whose `repr` is none of those stops the lines after it. */
export interface Cell {
  readonly source: string;
  readonly accept?: readonly string[];
}

/** What a line did. It has a `value`, which is a `repr`, or else an `error`: "raised KeyError: 3 on line 40". */
export interface CellResult {
  readonly value?: string;
  readonly error?: string;
  readonly printed: string;
  /** Whether the error is that it took too long. */
  readonly slow?: boolean;
}

/** A solution that cannot be checked any further. The message goes on from "The file". */
export class Unusable extends Error {}

/** A line from python/harness.py. */
interface Reply extends CellResult {
  readonly starting?: number;
  readonly skipped?: number;
  readonly loaded?: boolean;
  readonly encoding?: string | null;
  readonly line?: number | null;
  readonly last?: boolean;
}

// The harness ends a slow call itself, and names the line. This is for code that will not be ended.
const LAST_RESORT_MS = 1000;
const PYTHON_START_MS = 30_000;
const MOST_RESTARTS_WHILE_LOADING = 3;
const SHORTEST_ALLOWANCE_MS = 120_000;
const TIMEOUTS_ALLOWED = 24;
const ALLOWANCE_FOR_A_CALL_MS = 10;

function located({ error, line }: Reply): string | undefined {
  return error && line ? `${error} on line ${line}` : error;
}

/** A student's file, loaded in a Python of its own, which is started again whenever the student's code has ended it. */
export class Solution {
  /** What is odd about the file. */
  readonly notes: Set<string> = new Set();
  /** The time for each line. */
  readonly timeoutMs: number;
  readonly #workspace: Workspace;
  readonly #python: Command;
  readonly #path: string;
  /** Bounds a solution that is slow in every call, and too slow in none. */
  #deadline: number;
  /** The top-level statements that failed. A later start does not wait for them again. */
  readonly #leftOut = new Set<number>();
  #program: Program | undefined;

  constructor(workspace: Workspace, python: Command, path: string, timeoutMs: number) {
    this.#workspace = workspace;
    this.#python = python;
    this.#path = path;
    this.timeoutMs = timeoutMs;
    this.#deadline = performance.now() + Math.max(SHORTEST_ALLOWANCE_MS, TIMEOUTS_ALLOWED * timeoutMs);
  }

  /** Runs lines with new variables, up to the first that goes wrong. `quiet` drops what they print. */
  async run(cells: readonly Cell[], { quiet = false, timeoutMs = this.timeoutMs } = {}): Promise<CellResult[]> {
    this.#program ??= await this.#load();
    const results: CellResult[] = [];
    let request = `${JSON.stringify({ cells, quiet, seconds: timeoutMs / 1000 })}\n`;
    try {
      for (let last = false; !last && results.length < cells.length; request = "") {
        const reply: Reply = JSON.parse(await this.#program.ask(request, timeoutMs + LAST_RESORT_MS));
        this.#deadline += ALLOWANCE_FOR_A_CALL_MS;
        if (performance.now() > this.#deadline) throw new Unusable("is too slow to be checked to the end");
        results.push({ ...reply, error: located(reply) });
        last = reply.last === true;
      }
    } catch (thrown) {
      if (!(thrown instanceof ProgramFault)) throw thrown;
      const slow = thrown.kind === "timeout";
      results.push({
        printed: "",
        slow,
        error: slow ? `timed out after ${timeoutMs / 1000} s` : "brought Python down",
      });
      this.restart();
    }
    return results;
  }

  /** Makes the next lines run in a new Python, which knows nothing of earlier ones. */
  restart(): void {
    this.#program?.kill();
    this.#program = undefined;
  }

  async #load(): Promise<Program> {
    for (let restarts = 0; restarts <= MOST_RESTARTS_WHILE_LOADING; restarts++) {
      const args = [HARNESS, this.#path, `${this.timeoutMs / 1000}`, ...[...this.#leftOut].map(String)];
      const program = this.#workspace.start({ ...this.#python, args });
      if (await this.#followLoading(program)) return program;
      program.kill();
    }
    throw new Unusable("has too much top-level code that hangs or ends Python");
  }

  /** False if a statement hung or ended Python, and has to be left out. */
  async #followLoading(program: Program): Promise<boolean> {
    let running: number | undefined;
    try {
      for (;;) {
        const reply: Reply = JSON.parse(
          await program.ask("", running ? this.timeoutMs + LAST_RESORT_MS : PYTHON_START_MS),
        );
        running = reply.starting ?? running;
        if (reply.skipped) this.#leaveOut(reply.skipped, reply.error);
        if (reply.encoding) this.notes.add(`The file is in ${reply.encoding}, which Python refuses. Save it as UTF-8.`);
        if (reply.loaded === false) throw new Unusable(`is not valid Python: ${located(reply)}`);
        if (reply.loaded) return true;
      }
    } catch (thrown) {
      if (thrown instanceof Unusable) throw thrown;
      if (running === undefined || !(thrown instanceof ProgramFault)) {
        const message = `${this.#python.file} did not start the check. It needs Python 3.6 or later.`;
        throw new GridplayError("no-python", `${message}\n${program.errorOutput}`.trim());
      }
      this.#leaveOut(running, thrown.kind === "timeout" ? "never ended" : "ended Python");
      return false;
    }
  }

  #leaveOut(line: number, error: string | undefined): void {
    this.#leftOut.add(line);
    this.notes.add(`The top-level code from line ${line} ${error}, and was left out. A plain import stops there.`);
  }
}
