import type { Notes, SourceLine } from "../report.ts";
import type { Cell, CellResult } from "./cells.ts";
import { Connection } from "./connection.ts";
import { Loader, located, Unusable } from "./loader.ts";
import type { SolutionSetup } from "./setup.ts";

export type { Cell, CellResult } from "./cells.ts";
export { Unusable } from "./loader.ts";

/** How to run some lines. */
export interface RunOptions {
  /** Whether the file is imported anew first, with no variable left from earlier lines. By default it is. */
  readonly fresh?: boolean;
  /** Drops what the lines print. */
  readonly quiet?: boolean;
  /** A lower limit for these lines. */
  readonly timeoutMs?: number;
}

/** A result as the harness gives it. */
interface Counted extends CellResult {
  readonly steps?: number;
}

const STEPS_FOR_A_MILLISECOND = 200;
const FEWEST_STEPS = 200_000;
// A whole check may take the steps of so many calls, and a few more for each call that it makes.
const CALLS_ALLOWED = 200;
const STEPS_FOR_EACH_CALL = 2000;
// Above this it is quicker to copy the memory back than to import the file again.
const STEPS_OF_A_SLOW_IMPORT = 30_000;
const WATCHDOG_FACTOR = 12;
/** How long Python may at least be silent. A busy machine can take a sixth of this only to start it. */
export const SHORTEST_WATCHDOG_MS = 60_000;

const stepsIn = (timeoutMs: number): number => Math.max(FEWEST_STEPS, STEPS_FOR_A_MILLISECOND * timeoutMs);

function isResult(value: unknown): boolean {
  const { printed, steps, error, value: repr } = (value ?? {}) as Counted;
  return typeof printed === "string" && typeof steps === "number" && typeof (error ?? repr) === "string";
}

const areResults = (value: unknown): value is Counted[] =>
  Array.isArray(value) && value.length > 0 && value.every(isResult);

/** A student's files, loaded in a Python of their own, which is started again whenever their code has ended it. */
export class Solution {
  /** What is odd about the file, with the line of any top-level code that was left out. */
  readonly notes: Map<string, SourceLine | undefined> = new Map();
  readonly main: string;
  readonly #setup: SolutionSetup;
  readonly #loader: Loader;
  /** The lines at which a call had to be stopped. The harness has less patience with them. */
  readonly #runaways = new Map<string, SourceLine>();
  /** Bounds a solution that is slow in every call, and too slow in none. */
  #stepsLeft: number;
  #connection: Connection | undefined;
  #rewinds = false;
  #hasLostPython = false;

  constructor(setup: SolutionSetup) {
    this.#setup = setup;
    this.main = setup.main;
    this.#loader = new Loader(setup, stepsIn(setup.timeoutMs), this.notes);
    this.#stepsLeft = CALLS_ALLOWED * stepsIn(setup.timeoutMs);
  }

  /** The notes so far, as a report has them. */
  get noted(): Notes {
    const leftOut = [...this.notes].flatMap(([message, source]) => (source ? { message, source } : []));
    return { notes: [...this.notes.keys()], ...(leftOut.length > 0 && { leftOut }) };
  }

  /** Ends its Python. Lines that run afterwards get a new one. */
  async stop(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await connection?.interpreter.stop();
  }

  /** Runs lines up to the first that raises. Throws a `GridplayError` with the code "not-graded" if the machine fails. */
  async run(cells: readonly Cell[], options: RunOptions = {}): Promise<CellResult[]> {
    if (cells.length === 0) return [];
    const { fresh = true, quiet = false, timeoutMs = this.#setup.timeoutMs } = options;
    const connection = this.#connection ?? (await this.#load());
    // Replies that wait for each other are lost with the interpreter, so only lines that can be run again may wait.
    const inBatches = fresh && quiet && !this.#hasLostPython;
    if (fresh && this.#rewinds) connection.interpreter.rewind?.();
    connection.send({
      cells,
      fresh: fresh && !this.#rewinds,
      quiet,
      inBatches,
      limit: stepsIn(Math.min(timeoutMs, this.#setup.timeoutMs)),
      runaways: [...this.#runaways.values()],
    });
    const results: CellResult[] = [];
    while (results.length < cells.length && results.at(-1)?.error === undefined) {
      const replies = await connection.receive(areResults);
      if (!replies) {
        await this.stop();
        this.#hasLostPython = true;
        return inBatches ? this.run(cells, options) : [...results, { printed: "", error: "brought Python down" }];
      }
      for (const reply of replies) results.push(this.#account(reply));
    }
    return results.slice(0, cells.length);
  }

  #account({ steps = 0, ...result }: Counted): CellResult {
    const { slow, source, error } = result;
    if (slow && source) this.#runaways.set(JSON.stringify(source), source);
    this.#stepsLeft += STEPS_FOR_EACH_CALL - steps;
    if (this.#stepsLeft < 0) throw new Unusable("takes too many steps to be checked to the end");
    return error ? { ...result, error: located(error, source, this.main) } : result;
  }

  async #load(): Promise<Connection> {
    const { python, timeoutMs, signal } = this.#setup;
    for (;;) {
      signal?.throwIfAborted();
      const connection = new Connection(python, Math.max(SHORTEST_WATCHDOG_MS, WATCHDOG_FACTOR * timeoutMs), signal);
      this.#connection = connection;
      const steps = await this.#loader.load(connection);
      if (steps !== undefined) {
        this.#rewinds = steps > STEPS_OF_A_SLOW_IMPORT && connection.interpreter.rewind !== undefined;
        if (this.#rewinds) connection.interpreter.mark?.();
        return connection;
      }
      await this.stop();
    }
  }
}
