import type { Verdict } from "./exercise.ts";

/** How a rule went by itself. */
export interface Outcome {
  readonly verdict: Verdict;
  /** The rules in which a mistake would explain its loss, the likeliest first. */
  readonly buildsOn: readonly string[];
  /** What the fault's last call raised, if it did. */
  readonly error?: string;
}

/** What two rules share only if one mistake costs both: a function that is not written, or a kind of error at one line. */
function markOf({ verdict, error }: Outcome): string | undefined {
  const { status, detail, fault } = verdict;
  if (status === "not attempted") return fault && detail;
  if (!error || !fault?.source) return error;
  const { file, cell, line } = fault.source;
  // Python writes an error's kind before a colon.
  return JSON.stringify([error.split(":")[0], file, cell, line]);
}

/** Works out which rules are lost to one mistake, and puts them under the rule that shows it best. */
export class Findings {
  readonly #tryRule: (id: string) => Promise<Outcome | undefined>;
  readonly #outcomes = new Map<string, Outcome | undefined>();
  /** Holds `undefined` while a rule's place is sought, so that two rules which build on each other end the search. */
  readonly #verdicts = new Map<string, Verdict | undefined>();
  readonly #firstWithMark = new Map<string, Outcome>();

  /** `tryRule` gives `undefined` for a rule that is off. It is called once for each, as soon as any verdict needs it. */
  constructor(tryRule: (id: string) => Promise<Outcome | undefined>) {
    this.#tryRule = tryRule;
  }

  /** A rule's verdict, with the rule that it follows. */
  async verdictOn(id: string): Promise<Verdict | undefined> {
    if (!this.#verdicts.has(id)) {
      this.#verdicts.set(id, undefined);
      const outcome = await this.#outcomeOf(id);
      this.#verdicts.set(id, outcome && (await this.#place(outcome)));
    }
    return this.#verdicts.get(id);
  }

  async #outcomeOf(id: string): Promise<Outcome | undefined> {
    if (!this.#outcomes.has(id)) this.#outcomes.set(id, await this.#tryRule(id));
    return this.#outcomes.get(id);
  }

  /** The rule that heads the finding which this one is in, if this one has a fault. */
  async #leadOf(id: string): Promise<string | undefined> {
    const verdict = (await this.#outcomeOf(id))?.verdict.fault && (await this.verdictOn(id));
    return verdict && (verdict.follows ?? id);
  }

  async #place(outcome: Outcome): Promise<Verdict> {
    const { verdict, buildsOn, error } = outcome;
    let follows: string | undefined;
    for (const id of buildsOn) follows ??= await this.#leadOf(id);
    const mark = markOf(outcome);
    const twin = mark === undefined ? undefined : this.#firstWithMark.get(mark);
    if (!twin) {
      if (mark !== undefined) this.#firstWithMark.set(mark, outcome);
      return { ...verdict, follows };
    }
    follows = await this.#leadOf(twin.verdict.id);
    if (!error || twin.error !== error) return { ...verdict, follows };
    const detail = `It stops at the same error as this rule: ${twin.verdict.fault?.rule}`;
    return { id: verdict.id, share: verdict.share, status: "not checked", detail, follows };
  }
}
