import type { Cell, CellResult, Solution } from "../python/solution.ts";
import type { Fault, FaultFrame, SourceLine } from "../report.ts";
import { causeOfError } from "./causes.ts";
import { isSameData, type Literal, repr, shortened, shown } from "./literals.ts";

/** What is known of a failure beside its message. */
interface Evidence extends Pick<Fault, "cause" | "expected" | "actual" | "source"> {
  /** The rules that this case builds on, beside those that its whole rule does. */
  readonly buildsOn?: readonly string[];
}

/** A trial that went wrong. */
export class Failure extends Error {
  readonly trial: Trial;
  readonly evidence: Evidence;
  /** The result of a line that raised or hung. */
  readonly crash: CellResult | undefined;

  constructor(trial: Trial, message: string, evidence: Evidence, crash?: CellResult) {
    super(message);
    this.trial = trial;
    this.evidence = evidence;
    this.crash = crash;
  }
}

/** A board to show beside the calls. It is only drawn for a trial that fails. */
export type Picture = () => Omit<FaultFrame, "call"> & {
  readonly text?: string;
  /** What stands above the text. By default the caption. */
  readonly heading?: string;
};

interface Line extends Cell {
  /** A line of ours that only looks, and is no part of what the student is shown. */
  readonly isHidden?: boolean;
  /** What a message calls it. By default its source. */
  readonly subject?: string;
}

/** What it takes to make a fault happen again. */
export interface Rerun {
  /** One for each of the fault's calls. */
  readonly cells: readonly Cell[];
  /** Whether the last raised or had to be stopped, and did not merely give a wrong answer. */
  readonly hasError: boolean;
  /** Whether it had to be stopped. */
  readonly isEndless: boolean;
}

/** A console session with a solution, from a fresh start. It keeps its lines, to show them if it fails. */
export class Trial {
  readonly #solution: Solution;
  readonly #lines: Line[] = [];
  readonly #pictures: { readonly call: number; readonly draw: Picture }[] = [];
  #sent = 0;
  #isAboutPrinting = false;

  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** The lines that the student is shown. */
  get cells(): Cell[] {
    return this.#lines.flatMap(({ source, input, seed, isHidden }) => (isHidden ? [] : { source, input, seed }));
  }

  /** Adds lines that only have to run. They wait for the next question, which saves a trip to Python. */
  do(...sources: readonly string[]): this {
    this.#lines.push(...sources.map((source) => ({ source })));
    return this;
  }

  /** Says how the board stands from the latest line on. */
  show(draw: Picture): this {
    this.#pictures.push({ call: Math.max(0, this.cells.length - 1), draw });
    return this;
  }

  /** Runs a line. Throws a `Failure` if it, or one before it, raises. */
  async ask(line: string | Line): Promise<CellResult & { readonly value: string }> {
    this.#lines.push({ wantsData: true, ...(typeof line === "string" ? { source: line } : line) });
    const results = await this.#solution.run(this.#lines.slice(this.#sent), { fresh: this.#sent === 0 });
    this.#sent += results.length;
    const result = results.at(-1) as CellResult;
    if (result.error === undefined) return { value: "", ...result };
    this.#lines.length = this.#sent;
    return this.failCrashed(result);
  }

  /** The value of a line that the student need not see. */
  async peek<Data>(source: string, subject = source): Promise<Data> {
    return (await this.ask({ source, subject, isHidden: true })).data as Data;
  }

  /** Runs a call, which must return this. `causeOf` may explain another value. */
  async returns(source: string, expected: Literal, causeOf?: (data: unknown) => string | undefined): Promise<void> {
    const { data, value } = await this.ask(source);
    if (isSameData(data, expected)) return;
    const forgot =
      data === null && source.endsWith(")") ? "A function that ends without a return gives None." : undefined;
    this.failValue(source, value, repr(expected), causeOf?.(data) ?? forgot);
  }

  fail(message: string, cause?: string, contrast?: Omit<Evidence, "cause">): never {
    throw new Failure(this, message, { cause, ...contrast });
  }

  /** Fails because the last line raised or hung. */
  failCrashed(result: CellResult, evidence?: Evidence): never {
    const { subject, source } = this.#lines.at(-1) as Line;
    const { error = "" } = result;
    const known = { cause: causeOfError(error), expected: "No error", actual: error, ...evidence };
    throw new Failure(this, `${subject ?? source} ${error}.`, known, result);
  }

  /** Fails because a line has the wrong value. */
  failValue(source: string, actual: string, expected: string, cause?: string): never {
    const [did, should] = source.endsWith(")") ? ["returned", "return"] : ["gives", "give"];
    this.fail(`${source} ${did} ${actual}, and should ${should} ${expected}.`, cause, { expected, actual });
  }

  /** Fails because the last line printed the wrong thing. */
  failPrinted(subject: string, printed: string, expected: string, cause?: string, buildsOn?: readonly string[]): never {
    this.#isAboutPrinting = true;
    const joint = printed.trim() ? "\n" : ", ";
    const contrast = { expected, actual: shortened(printed).join("\n"), buildsOn };
    this.fail(`${subject} printed${shown(printed)}${joint}and should print${shown(expected)}`, cause, contrast);
  }

  /** The failure as it is told to the student. */
  async explain({ message, evidence: { buildsOn, ...evidence }, crash }: Failure): Promise<Omit<Fault, "rule">> {
    const calls = this.cells.map(({ source }) => source);
    const drawn = this.#pictures
      .filter(({ call }) => call < calls.length)
      .map(({ call, draw }) => ({ call, ...draw() }));
    const last = drawn.findLast(({ text }) => text);
    return {
      message,
      calls,
      board: last && `${last.heading ?? last.caption}:\n${last.text}`,
      frames: drawn.length ? drawn.map(({ text, heading, ...frame }) => frame) : undefined,
      source: crash ? (crash.source ?? undefined) : await this.#findSource(),
      ...evidence,
    };
  }

  /** The `print` or the `return` of the last line, or else the start of the function that was called last. */
  async #findSource(): Promise<SourceLine | undefined> {
    const lines = this.cells.map((cell) => ({ ...cell, traced: true }));
    const results = lines.length ? await this.#solution.run(lines, { quiet: true }) : [];
    const last = results.at(-1);
    if ((this.#isAboutPrinting || lines.at(-1)?.input) && last?.printedAt) return last.printedAt;
    const hasAnswer = last?.returned && last.value !== "None";
    return hasAnswer ? last.returned : results.findLast(({ entered }) => entered)?.entered;
  }
}
