import type { CheckReport, Fault, Rubric, SourceLine } from "gridplay/check";
import type { Annotations } from "gridplay/engines";
import type { Cell, CellResult, Marked, Notes } from "#check";

export type { Marked };

/** A student's files by name. The main one has the handout's. */
export type Code = Readonly<Record<string, string>>;

export const isSameCode = (one: Code, other: Code): boolean =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

/** What went wrong, and where. */
export type Problem = Pick<Fault, "message" | "source" | "cause" | "expected" | "actual">;

/** One moment of a game, or one of a fault's calls. */
export interface Step {
  readonly call: string;
  /** What the call gave, in a word or two. */
  readonly result?: string;
  readonly printed?: string;
  /** The engine's state to draw. */
  readonly state?: unknown;
  readonly annotations?: Annotations;
  readonly caption?: string;
  /** What is wrong with this step, which is then the last. */
  readonly problem?: Problem;
  readonly ran?: readonly SourceLine[];
}

/** Which game to play. */
export interface PlaySetup {
  readonly seed: number;
  /** The option that is chosen, in a game that has some. */
  readonly choice: string;
  /** The user's own moves, in a game that takes them. */
  readonly actions: readonly string[];
}

/** What each kind of job is given beside the game and the files. */
export interface Orders {
  /** Tries all rules, or `only` the one with this id. */
  readonly check: { readonly rubric?: Rubric; readonly only?: string };
  /** Runs every cell from a fresh start, also those after an error. */
  readonly run: {
    readonly cells: readonly Cell[];
    readonly timeoutMs?: number;
    /** A file for the cells to run as a script, the student's or a supplied one. Nothing is imported first. */
    readonly script?: string;
  };
  readonly play: PlaySetup;
}

/** What a file did. It has a `problem`, and no items, if it could not be run at all. */
export interface Run<Item> extends Notes {
  readonly items: readonly Item[];
  readonly problem?: Problem;
}

/** What each kind of job gives. */
export interface Answers {
  readonly check: CheckReport;
  readonly run: Run<CellResult>;
  readonly play: Run<Step>;
}

export type JobType = keyof Orders;

/** A piece of work for Python. No job depends on an earlier one, so the worker can be ended at any time. */
export type Job<Type extends JobType = JobType> = {
  [Each in Type]: { readonly type: Each; readonly game: string; readonly files: Code; readonly order: Orders[Each] };
}[Type];

/** What the page sends. */
export interface Request {
  readonly job: Job;
  /** Absolute, since a worker from a blob has no base. */
  readonly indexURL: string;
}

/** What the worker sends. A job ends with `done` or `failed`. */
export type Message =
  | { readonly type: "loading"; readonly share: number }
  | { readonly type: "alive" }
  | { readonly type: "rule"; readonly marked: Marked }
  | { readonly type: "done"; readonly answer: Answers[JobType] }
  | { readonly type: "failed"; readonly message: string };
