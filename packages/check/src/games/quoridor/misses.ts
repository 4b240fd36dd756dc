import type { CellResult, Solution } from "../../python/solution.ts";
import { type Call, NEW_GAME, toPython } from "./calls.ts";
import type { Game, Ruling } from "./rulings.ts";

/** A game up to the first call that a solution gets wrong. */
export interface Miss {
  readonly game: Game;
  /** The last call of the game. */
  readonly wrong: Ruling;
  readonly result: CellResult;
}

/** Puts a game to a solution, and gives its first miss if it has one. */
export type Play = (game: Game) => Promise<Miss | undefined>;

/** How the calls are put, and their answers taken. */
export interface Manner {
  /** Gives the call that means to the solution what this one means in the handout. */
  readonly translate?: (call: Call) => Call;
  /** Whether only True and False will do. How an answer is worded is one rule's matter, so by default its meaning counts. */
  readonly isStrict?: boolean;
  /** Lines to run first, in the same console. */
  readonly earlier?: readonly string[];
}

/** What each line gave, and what came after it. Many rules look at the same games, so each is played once. */
type Answers = Map<string, { readonly result: CellResult; readonly next: Answers }>;

interface Memory {
  readonly answers: Answers;
  /** The calls that have hung. */
  readonly hangs: Miss[];
  /** The rules with a call that has ended. */
  readonly ended: Set<string>;
}

const MOST_HANGS = 6;
const memories = new WeakMap<Solution, Memory>();

function memoryOf(solution: Solution): Memory {
  const memory = memories.get(solution) ?? { answers: new Map(), hangs: [], ended: new Set() };
  memories.set(solution, memory);
  return memory;
}

/** Whether the answer is the fair play text, or an attempt at it. */
export const criesFoul = ({ value = "" }: CellResult): boolean => /fair.?play/i.test(value);

/** Whether the answer means what the right one does, as None or a message does for False, and 1 for True. */
export function meansRight({ answer, rule }: Ruling, result: CellResult): boolean {
  const { value = "" } = result;
  if (value === answer) return true;
  if (answer === "False") return ["None", "0"].includes(value) || (/^['"](?!True)/.test(value) && !criesFoul(result));
  const tellsOfWin = rule === "winner" && /^['"].*\b(won|wins?|winner)\b/i.test(value) && !/\bnot?\b/i.test(value);
  return answer === "True" && (["1", "'True'"].includes(value) || tellsOfWin);
}

/** A call as the solution gets it. */
export const lineOf = ({ call, line }: Ruling, { translate }: Manner): string =>
  translate ? toPython(translate(call)) : line;

/** The results of as many of the lines as are known, after noting those that are `heard`. */
function recall(answers: Answers, lines: readonly string[], heard: readonly CellResult[] = []): CellResult[] {
  const results: CellResult[] = [];
  let known = answers;
  for (const line of lines) {
    const result = heard[results.length];
    if (result && !known.has(line)) known.set(line, { result, next: new Map() });
    const answer = known.get(line);
    if (!answer) break;
    results.push(answer.result);
    known = answer.next;
  }
  return results;
}

/** Whether `QuoridorGame()` works. */
export async function makesGame(solution: Solution): Promise<boolean> {
  const { answers } = memoryOf(solution);
  const heard = answers.has(NEW_GAME) ? [] : await solution.run([{ source: NEW_GAME }], { quiet: true });
  return recall(answers, [NEW_GAME], heard)[0]?.error === undefined;
}

async function firstMiss(solution: Solution, game: Game, manner: Manner): Promise<Miss | undefined> {
  const memory = memoryOf(solution);
  const opening = [...(manner.earlier ?? []), NEW_GAME];
  const lines = [...opening, ...game.map((ruling) => lineOf(ruling, manner))];
  const isWrong = (result: CellResult, index: number): boolean => {
    const ruling = game[index - opening.length];
    if (!ruling) return result.error !== undefined;
    return result.value !== ruling.answer && (manner.isStrict || !meansRight(ruling, result));
  };
  let results = recall(memory.answers, lines);
  if (results.length < lines.length && !results.some(isWrong)) {
    const cells = lines.map((source) => ({ source }));
    const heard = await solution.run(cells, { quiet: true });
    results = recall(memory.answers, lines, heard);
    // A solution that draws on chance or the clock may contradict what it has said before.
    if (!results.some(isWrong)) results = heard;
    for (const [index, { rule }] of game.entries()) {
      const result = heard[opening.length + index];
      if (!result || isWrong(result, opening.length + index)) break;
      memory.ended.add(rule);
    }
  }
  const at = results.findIndex(isWrong);
  // A constructor that worked before and fails now is held against the first call.
  const played = game.slice(0, Math.max(0, at - opening.length) + 1);
  const [wrong, result] = [played.at(-1), results[at]];
  return wrong && result && { game: played, wrong, result };
}

/** Puts games to a solution. A call that is sure to hang is not waited for again: it gives the miss that hung first. */
export function playing(solution: Solution, manner: Manner = {}): Play {
  const { hangs, ended } = memoryOf(solution);
  const hangAt = ({ rule }: Ruling): Miss | undefined =>
    hangs.length < MOST_HANGS && ended.has(rule) ? undefined : hangs.find(({ wrong }) => wrong.rule === rule);
  return async (game) => {
    const end = hangs.length > 0 ? game.findIndex(hangAt) : -1;
    const miss = await firstMiss(solution, end < 0 ? game : game.slice(0, end), manner);
    if (miss?.result.slow && !hangs.some(({ result }) => result === miss.result)) hangs.push(miss);
    return miss ?? (end < 0 ? undefined : hangAt(game[end] as Ruling));
  };
}
