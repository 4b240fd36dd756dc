/** One way in which a solution differs from what the handout asks. */
export interface Fault {
  /** The rule that it breaks, as a sentence. */
  readonly rule: string;
  /** What happened in place of what should have. */
  readonly message: string;
  /** The lines of Python that show it. The last is the one that goes wrong. */
  readonly calls: readonly string[];
  /** The board before the last call, in games that have one. */
  readonly board?: string;
}

/** An exercise, or another part of a check. */
export interface Part {
  readonly name: string;
  readonly status: "passed" | "failed" | "not attempted" | "not checked";
  /** Extra credit is reported, and never fails a solution. */
  readonly extraCredit?: true;
  /** What was tried, in a few words. */
  readonly detail?: string;
  readonly faults: readonly Fault[];
}

/** What a check found in one file. */
export interface CheckReport {
  readonly game: string;
  /** Whether no part has failed, extra credit aside. */
  readonly passed: boolean;
  readonly parts: readonly Part[];
  /** What is odd about the file, and is not held against it. */
  readonly notes: readonly string[];
}

/** The part that passes if it has no faults. */
export function partOf(name: string, faults: readonly Fault[], detail?: string): Part {
  return { name, status: faults.length ? "failed" : "passed", detail, faults };
}
