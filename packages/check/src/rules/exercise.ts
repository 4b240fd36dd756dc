import type { Random } from "gridplay/engines";
import type { Surroundings } from "../python/setup.ts";
import type { Solution } from "../python/solution.ts";
import type { Fault, RuleResult } from "../report.ts";
import type { Rerun, Trial } from "./trial.ts";

/** One sentence of a handout, and what it is worth. */
export interface Rule {
  /** Its name in a rubric and in a report. It never changes. */
  readonly id: string;
  /** The rule, as a sentence. */
  readonly title: string;
  /** The exercise, task or other part that it belongs to. */
  readonly part: string;
  /** What it is worth, unless a rubric says otherwise. */
  readonly points: number;
  /** Whether it is checked, unless a rubric says otherwise. */
  readonly on: boolean;
  /** Whether its points go to `extraScore`. */
  readonly extraCredit?: true;
}

/** What trying a rule has shown. */
export interface Verdict {
  readonly id: string;
  readonly status: Exclude<RuleResult["status"], "off">;
  readonly fault?: Fault;
  readonly rerun?: Rerun;
  readonly detail?: string;
  /** The rule whose finding this one is shown under. */
  readonly follows?: string;
  /** The share of its points that a failed rule still earns. By default none. */
  readonly share?: number;
  /** What was tried for the rule's whole part. */
  readonly partDetail?: string;
}

/** One solution's check, as an exercise sees it. */
export interface Exam {
  readonly solution: Solution;
  /** The ids of the rules to try. */
  readonly on: ReadonlySet<string>;
  /** The first seed of the seeded cases. */
  readonly seed: number;
  /** How many whole games to play, if the user said. */
  readonly games?: number;
}

/** What a rule is tried with. */
export interface Desk extends Exam {
  /** Starts a console afresh. */
  trial(): Trial;
  /** The rule's own stream, so that no rule's cases depend on which others are on. */
  readonly random: Random;
  /** Says what share of its points the rule earns even if it fails, and why. */
  earn(share: number, detail: string): void;
  /** Says what was tried for the rule's whole part. */
  summarise(partDetail: string): void;
}

/** A rule that is tried by itself. */
export interface RuleWithTrials extends Rule {
  /** The functions without which it is not attempted, such as `"Board.is_free"`. */
  readonly needs: readonly string[];
  /** Tries its simplest cases first, and throws the `Failure` of the first that goes wrong, or else `Untried`. */
  examine(desk: Desk): Promise<void>;
}

/** Thrown by a rule that cannot be tried. The message says why, and `buildsOn` names the rules that may be in the way. */
export class Untried extends Error {
  readonly buildsOn: readonly string[];
  readonly status: "not checked" | "not attempted";

  constructor(message: string, buildsOn: readonly string[], status: Untried["status"] = "not checked") {
    super(message);
    this.buildsOn = buildsOn;
    this.status = status;
  }
}

/**
 * For a rule's id, the rules in which a mistake breaks it too, the likeliest first.
 * When it fails, it is shown under the first of them that has failed as well.
 */
export type BuildsOn = Readonly<Record<string, readonly string[]>>;

/** One of the five exercises. */
export interface Exercise extends Surroundings {
  readonly game: string;
  /** The name of the file to hand in. */
  readonly fileName: string;
  /** Whether the handout leaves that name to the student. */
  readonly takesAnyName?: true;
  /** Each is found in a file that holds a solution. */
  readonly signs: readonly RegExp[];
  /** What a student begins with. */
  readonly starter: Readonly<Record<string, string>>;
  readonly rules: readonly RuleWithTrials[];
  readonly buildsOn: BuildsOn;
  /** What the points are scaled to, if they do not add up to 100. */
  readonly maxScore?: number;
}

/** A rule as an exercise writes it down. */
export type RuleText = Omit<RuleWithTrials, "part" | "on"> & { readonly on?: boolean };

/** The rules of one part. */
export function inPart(part: string, rules: readonly RuleText[]): RuleWithTrials[] {
  return rules.map((rule) => ({ part, on: true, ...rule }));
}
