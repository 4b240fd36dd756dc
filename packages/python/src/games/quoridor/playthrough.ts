import { rulesOf } from "gridplay/check";
import { type QuoridorState, quoridor } from "gridplay/engines/quoridor";
import { type CellResult, callOf, NEW_GAME, pointOut, type Ruling, ruleOn, toPython } from "#check";
import type { Problem, Step } from "../../runner/jobs.ts";
import { outputOf, type Playthrough, type Prompt, problemOf } from "../../worker/playthrough.ts";

const RULES = new Map(rulesOf("quoridor").map((rule) => [rule.id as string, rule]));

function objectionTo({ call, answer, rule }: Ruling, result: CellResult): Problem | undefined {
  if (result.value === answer) return undefined;
  const { title, extraCredit } = RULES.get(rule) ?? {};
  return (
    problemOf(toPython(call), result) ?? {
      message: `${toPython(call)} disagrees with ${extraCredit ? "the rule for extra credit" : "the rules"}. ${title}`,
      expected: answer,
      actual: result.value,
      source: result.returned,
    }
  );
}

/** Asks whether either has won, which no click would. */
async function objectionToWinner(python: Prompt, state: QuoridorState): Promise<Problem | undefined> {
  for (const player of [1, 2]) {
    const ruling = ruleOn(state, { method: "is_winner", player }) as Ruling;
    const problem = objectionTo(ruling, await python.try({ source: toPython(ruling.call), traced: true }));
    if (problem) return problem;
  }
  return undefined;
}

async function play(python: Prompt, before: QuoridorState, action: string, asksWinner: boolean): Promise<Step> {
  const call = callOf(before.turn, action);
  const result = await python.try({ source: toPython(call), traced: true });
  const step = {
    call: toPython(call),
    result: result.value,
    printed: outputOf(result),
    ran: result.ran,
    state: before,
  };
  const ruling = ruleOn(before, call);
  const played = quoridor.apply(before, action);
  const isOpen = !ruling || !RULES.get(ruling.rule)?.on;
  const problem = isOpen ? problemOf(step.call, result) : objectionTo(ruling, result);
  if (problem) return { ...step, problem, annotations: ruling && pointOut(ruling) };
  if (result.value !== "True") {
    return {
      ...step,
      caption: played.ok
        ? "The handout leaves this open, so a refusal is right too."
        : `Rightly refused. ${played.message}`,
    };
  }
  if (!played.ok)
    return {
      ...step,
      problem: { message: `${step.call} returned True, and the board cannot follow. ${played.message}` },
    };
  const mistake = asksWinner ? await objectionToWinner(python, played.state) : undefined;
  return { ...step, state: played.state, ...(mistake && { problem: mistake, ran: undefined }) };
}

/** Each of the user's moves is put to the student's game, legal or not, and its answer is held against the rules. */
export const playthrough: Playthrough = {
  needs: ["QuoridorGame.__init__"],
  checkState: quoridor.checkState,
  async *steps(python, { actions }) {
    let state = quoridor.start();
    yield { call: NEW_GAME, printed: outputOf(await python.ask(NEW_GAME)), state };
    // One who has yet to write is_winner can still try moves and fences.
    const asksWinner = (await python.ask("_probe.lacks(['QuoridorGame.is_winner'])")).data === null;
    for (const action of actions) {
      const step = await play(python, state, action, asksWinner);
      state = step.state as QuoridorState;
      yield step;
    }
  },
};
