import type { SourceLine } from "../report.ts";
import type { Recording, RecordingPlan } from "./recording.ts";

/** A line of Python. */
export interface Cell {
  readonly source: string;
  /** Runs the whole file in place of `source`, with this on its standard input. */
  readonly input?: string;
  /** Runs the whole file as in a terminal, with `sys.stderr` among what it prints. Without `input`, it reads these lines. */
  readonly typed?: readonly string[];
  /** What `random` is seeded with first. */
  readonly seed?: number;
  readonly wantsData?: boolean;
  readonly traced?: boolean;
  readonly record?: RecordingPlan;
}

/** What a line did. It has a `value`, which is a `repr`, or else an `error`: "raised KeyError: 3 on line 40". */
export interface CellResult {
  readonly value?: string;
  /** The value as JSON, if the cell wanted it. */
  readonly data?: unknown;
  readonly error?: string;
  readonly printed: string;
  /** What it wrote to `sys.stderr`, if anything. */
  readonly logged?: string;
  /** Whether the error is that it took too many steps, or too much output or memory. */
  readonly slow?: boolean;
  /** Whether it has read all the `typed` lines, and wants another. */
  readonly isWaiting?: boolean;
  /** Where the error arose. */
  readonly source?: SourceLine | null;
  /** For a traced cell: the first function of the student's that it called, and the lines that gave its value and first printed. */
  readonly entered?: SourceLine;
  readonly returned?: SourceLine;
  readonly printedAt?: SourceLine;
  /** For a traced cell: each line of the student's that ran. */
  readonly ran?: readonly SourceLine[];
  /** For a traced cell: how many calls, lines, returns and exceptions Python told of in the student's code. */
  readonly events?: number;
  /** For a traced cell that raised: the student's functions that the exception left, the outermost first. */
  readonly way?: readonly (SourceLine & { readonly function: string })[];
  readonly recording?: Recording;
}
