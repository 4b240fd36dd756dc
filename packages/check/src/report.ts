import type { Annotations } from "gridplay/engines";

/** The board at one of a fault's calls. */
export interface FaultFrame {
  /** The index in `calls` of the call that it belongs to. It holds until the next frame. */
  readonly call: number;
  /** A state of the game's engine. */
  readonly state: unknown;
  /** What to point out on it. */
  readonly annotations?: Annotations;
  /** What it shows, in a few words. */
  readonly caption?: string;
}

/** A line of a student's file. */
export interface SourceLine {
  /** The file's path among the student's files. */
  readonly file: string;
  /** In a notebook, the cell, counted from 1 among those of code and of text. */
  readonly cell?: number;
  /** Counted from 1, in the file or in the cell. */
  readonly line: number;
  /** The line as it is written. */
  readonly text: string;
}

/** One way in which a solution differs from what the handout asks. */
export interface Fault {
  /** The rule that it breaks, as a sentence. */
  readonly rule: string;
  /** That rule's id. A file that cannot be run breaks none in particular. */
  readonly ruleId?: string;
  /** What happened in place of what should have. */
  readonly message: string;
  /** What should have come, where that is one value, square or printed text. */
  readonly expected?: string;
  /** What came in its place. */
  readonly actual?: string;
  /** The lines of Python that show it. The last is the one that goes wrong. */
  readonly calls: readonly string[];
  /** The board as text, under a line that says when it was so. */
  readonly board?: string;
  /** The boards that go with the calls, in order. */
  readonly frames?: readonly FaultFrame[];
  /** Where the student's code raised, returned the wrong answer, or began the call that had the wrong effect. */
  readonly source?: SourceLine;
  /** A common mistake that the evidence fits. */
  readonly cause?: string;
}

/** An exercise, or another group of rules. */
export interface Part {
  /** Such as `"Exercise 4"`. */
  readonly name: string;
  /** It has passed if each of its rules with points has. */
  readonly status: "passed" | "failed" | "not attempted" | "not checked";
  /** Extra credit is reported, and never fails a solution. */
  readonly extraCredit?: true;
  /** What was tried, in a few words. */
  readonly detail?: string;
  /** What went wrong under its rules. */
  readonly faults: readonly Fault[];
}

/** How a solution did on one rule. */
export interface RuleResult {
  /** The rule's name in a rubric. */
  readonly id: string;
  /** The rule, as a sentence. */
  readonly title: string;
  /** The name of the part that has its fault. */
  readonly part: string;
  /** `"not checked"` means that another fault kept the check from it. */
  readonly status: "passed" | "failed" | "not attempted" | "not checked" | "off";
  /** What the solution earned. */
  readonly points: number;
  /** What the rule is worth. It is 0 for a rule that is off. */
  readonly maxPoints: number;
  /** Whether its points go to `extraScore`. */
  readonly extraCredit?: true;
  /** The id of the rule that it is shown under, since one mistake seems to cost both. That rule follows none itself. */
  readonly follows?: string;
  /** Why it was not attempted or not checked, or how its points were reckoned. */
  readonly detail?: string;
}

/** What is told of the files themselves. */
export interface Notes {
  /** What is odd about the files. It costs nothing, unless the rubric turns on the rule `no-notes`. */
  readonly notes: readonly string[];
  /** Those of the notes that are about code which was left out, each with the line that went wrong. */
  readonly leftOut?: readonly { readonly message: string; readonly source: SourceLine }[];
}

/** What a check found in one solution. */
export interface CheckReport extends Notes {
  /** The game's id. */
  readonly game: string;
  /** Whether every rule with points has passed, extra credit aside. */
  readonly passed: boolean;
  /** Out of `maxScore`, without extra credit. */
  readonly score: number;
  /** By default 100. */
  readonly maxScore: number;
  /** The extra credit that was earned. */
  readonly extraScore: number;
  /** The result of every rule, also of those that are off. */
  readonly rules: readonly RuleResult[];
  /** The exercises or tasks, each with its faults. */
  readonly parts: readonly Part[];
}
