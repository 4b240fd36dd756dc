import { messageOf } from "gridplay/engines";
import { type Cell, type CellResult, causeOfError, lackOf, type Solution } from "#check";
import type { PlaySetup, Problem, Run, Step } from "../runner/jobs.ts";

const MOST_PRINTED_IN_A_STEP = 4000;

/** How a student's code plays one of the games. */
export interface Playthrough {
  /** The functions without which it cannot begin. */
  readonly needs: readonly string[];
  /** Throws unless a board can draw this state. */
  checkState(state: unknown): void;
  /** It ends with the first step that has a problem, or that `ask` throws. */
  steps(python: Prompt, setup: PlaySetup): AsyncIterable<Step>;
}

/** A step that ends a playthrough, from however deep in it. */
class Halt extends Error {
  readonly step: Step;

  constructor(step: Step) {
    super(step.call);
    this.step = step;
  }
}

/** All that a line wrote, on either stream. */
export const outputOf = ({ printed, logged = "" }: CellResult): string => printed + logged;

/** The problem of a line that raised or hung. */
export function problemOf(subject: string, { error, source }: CellResult): Problem | undefined {
  return error
    ? { message: `${subject} ${error}.`, source: source ?? undefined, cause: causeOfError(error) }
    : undefined;
}

/** A console with a solution in it, for one playthrough. */
export class Prompt {
  readonly #solution: Solution;

  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** Runs a line, which may go wrong. */
  async try(cell: Cell): Promise<CellResult> {
    return (await this.#solution.run([cell], { fresh: false }))[0] as CellResult;
  }

  /** Runs a line, and ends the playthrough if it goes wrong. `call` is what the student is told it is. */
  async ask(source: string, call: string = source): Promise<CellResult> {
    const result = await this.try({ source, wantsData: true });
    const problem = problemOf(call, result);
    if (problem) throw new Halt({ call, printed: outputOf(result), problem });
    return result;
  }

  /** What a line of gridplay_watch.py tells. */
  async look<Data>(source: string): Promise<Data> {
    const { data } = await this.ask(source, "Reading how the game stands");
    // Python writes a number that is not finite as a word that is not JSON.
    return JSON.parse(`${data}`.replace(/(?<=[ [])(NaN|-?Infinity)(?=[,\]}])/g, "null"));
  }
}

function drawable(step: Step, playthrough: Playthrough): Step {
  try {
    if (step.state) playthrough.checkState(step.state);
    return step;
  } catch (thrown) {
    const problem = step.problem ?? { message: `After ${step.call} the game cannot be drawn. ${messageOf(thrown)}` };
    return { call: step.call, printed: step.printed, problem };
  }
}

function shortened(step: Step): Step {
  const { printed = "" } = step;
  return printed.length > MOST_PRINTED_IN_A_STEP
    ? { ...step, printed: `${printed.slice(0, MOST_PRINTED_IN_A_STEP)}\n…` }
    : step;
}

/** Plays a game to its end, or to its first problem. */
export async function playThrough(
  playthrough: Playthrough,
  solution: Solution,
  setup: PlaySetup,
): Promise<Omit<Run<Step>, "notes">> {
  const lack = await lackOf(solution, playthrough.needs);
  if (lack) return { items: [], problem: { message: `${lack} The game needs it.` } };
  const steps: Step[] = [];
  try {
    for await (const step of playthrough.steps(new Prompt(solution), setup)) {
      steps.push(drawable(step, playthrough));
      if (steps.at(-1)?.problem) break;
    }
  } catch (thrown) {
    if (!(thrown instanceof Halt)) throw thrown;
    steps.push(thrown.step);
  }
  return { items: steps.map(shortened) };
}
