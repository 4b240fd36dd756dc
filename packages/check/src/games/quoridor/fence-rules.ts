import { type Desk, type RuleText, Untried } from "../../rules/exercise.ts";
import { fence } from "./calls.ts";
import { criesFoul } from "./misses.ts";
import { type Game, gameOf, plays } from "./rulings.ts";
import { scheduleOf } from "./schedule.ts";
import {
  ACCEPTS_FENCE,
  type Clues,
  callRule,
  ensurePremises,
  failShortest,
  PLACE_FENCE,
  playAll,
  playOf,
  REFUSES_FENCE,
} from "./trials.ts";

const needs = [PLACE_FENCE];

/** What refuses the very first fence often refuses every call. */
const cluesOfFence: Clues = async ({ game, result }) => ({
  buildsOn: game.length === 1 ? ["step"] : [],
  cause: criesFoul(result) ? "The search for a way to the goal finds none, even on an open board." : undefined,
});

/** A slip in fair play costs only the extra credit, unless it leaves no fence that can be placed. */
async function ensureSomeFence(desk: Desk): Promise<void> {
  const play = await playOf(desk);
  const misses = [];
  for (const calls of ACCEPTS_FENCE.games) misses.push(await play(gameOf(...calls)));
  const [first] = misses;
  if (first && criesFoul(first.result) && misses.every(Boolean))
    await failShortest(desk, "fence", play, first, cluesOfFence);
}

const legalFence = callRule({
  id: "fence",
  title: "A fence may go on any free edge inside the board.",
  points: 6,
  needs,
  cases: ACCEPTS_FENCE.games,
  premises: [REFUSES_FENCE],
  clues: cluesOfFence,
});

export const FENCE_RULES: readonly RuleText[] = [
  {
    ...legalFence,
    async examine(desk) {
      await ensureSomeFence(desk);
      await legalFence.examine(desk);
    },
  },
  callRule({
    id: "fence-corner",
    title: "A horizontal and a vertical fence may have the same coordinates: they only touch.",
    points: 1,
    needs,
    cases: [[fence(1, "h", [2, 2]), fence(2, "v", [2, 2])]],
    premises: [REFUSES_FENCE],
  }),
  callRule({
    id: "fence-outside",
    title: "A fence cannot go on the board's edge, or outside it.",
    points: 4,
    needs,
    cases: [[fence(1, "h", [3, 0])], [fence(1, "v", [0, 3])]],
    premises: [ACCEPTS_FENCE],
  }),
  callRule({
    id: "overlap",
    title: "A fence cannot go where there is one already.",
    points: 4,
    needs,
    cases: [[fence(1, "h", [2, 2]), fence(2, "h", [2, 2])]],
    premises: [ACCEPTS_FENCE],
  }),
  callRule({
    id: "no-fences",
    title: "Each player has 10 fences, and no more.",
    points: 4,
    needs,
    premises: [ACCEPTS_FENCE],
  }),
];

/** Whether a fence that shuts a pawn in ever gets the fair play text, or something like it. One that raises is an attempt too. */
async function attemptsFairPlay(desk: Desk, sieges: readonly Game[]): Promise<boolean> {
  const play = await playOf(desk);
  for (const siege of sieges) {
    const last = siege.find(({ rule }) => rule === "fair-play");
    if (!last) continue;
    const miss = await play([...siege.slice(0, siege.indexOf(last)).filter(plays), last]);
    if (!miss || criesFoul(miss.result) || (miss.wrong.rule === "fair-play" && miss.result.error)) return true;
  }
  return false;
}

export const FAIR_PLAY_RULE: RuleText = {
  id: "fair-play",
  title: "A fence that shuts the opponent's pawn in breaks the fair play rule, and no other fence does.",
  points: 10,
  extraCredit: true,
  needs: [],
  async examine(desk) {
    const { main, sieges } = scheduleOf(desk);
    await playAll(desk, { id: "fair-play" }, main);
    await ensurePremises(desk, ACCEPTS_FENCE);
    if (!(await attemptsFairPlay(desk, sieges)))
      throw new Untried("No fence gets the fair play text.", [], "not attempted");
    const { isShown, inTheWay } = await playAll(desk, { id: "fair-play" }, sieges);
    if (!isShown) throw new Untried("Other faults end each game before it gets this far.", inTheWay);
  },
};
