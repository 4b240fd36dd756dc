import type { RuleText } from "../../rules/exercise.ts";
import { type Call, distance, fence, move, pawnOf } from "./calls.ts";
import { causeOfMisplacedFences } from "./dialects.ts";
import type { Miss } from "./misses.ts";
import { continued } from "./rulings.ts";
import { sceneOfLastCall } from "./scenes.ts";
import { ACCEPTS_MOVE, type CallRule, type Clues, callRule, MOVE_PAWN, type Premise, REFUSES_MOVE } from "./trials.ts";

/** The pawns meet in the middle, with player 2 to move. */
const MEETING: readonly Call[] = [...[1, 2, 3].flatMap((y) => [move(1, [4, y]), move(2, [4, 8 - y])]), move(1, [4, 4])];

/** The same, with a fence behind player 1 and another out of the way. */
const BACKED: readonly Call[] = [...MEETING, fence(2, "h", [4, 4]), fence(1, "h", [0, 1])];

const REFUSES_LONG_MOVE: Premise = {
  games: [[move(1, [4, 2])], [move(1, [4, 3])]],
  detail: "A long move is accepted without a pawn to jump.",
};

const REFUSES_DIAGONAL: Premise = {
  games: [[move(1, [5, 1])], [move(1, [3, 1])]],
  detail: "A diagonal is accepted without a pawn to step round.",
};

const isFacing = ({ wrong: { before } }: Miss): boolean => distance(pawnOf(before, 1), pawnOf(before, 2)) === 1;

/** Which other rules a wrong move builds on, by what it takes to show it. */
const cluesOfMove: Clues = async (miss, play) => {
  const { call, before, answer, rule } = miss.wrong;
  if (call.method !== "move_pawn") return {};
  const buildsOn: string[] = [];
  const [x, y] = pawnOf(before, call.player);
  const far = move(call.player, [(x + 4) % 9, (y + 3) % 9]);
  const acceptsAnything = answer === "False" && (await play(continued(miss.game.slice(0, -1), [far])));
  const isOutOfReach = rule === "diagonal" && !isFacing(miss);
  if (acceptsAnything || isOutOfReach) buildsOn.push("too-far");
  if (sceneOfLastCall(miss.game).fences.length > 0) buildsOn.push("fence-blocks-step");
  if (isFacing(miss) && rule !== "step") buildsOn.push("step", ...(answer === "False" ? ["jump", "side-step"] : []));
  return { buildsOn };
};

function pawnRule(rule: Omit<CallRule, "needs">): RuleText {
  return callRule({ needs: [MOVE_PAWN], clues: cluesOfMove, ...rule });
}

export const PAWN_RULES: readonly RuleText[] = [
  pawnRule({
    id: "step",
    title: "A pawn may step to a free neighbouring cell, unless a fence is in between.",
    points: 8,
    cases: ACCEPTS_MOVE.games,
    premises: [REFUSES_MOVE],
  }),
  pawnRule({
    id: "fence-blocks-step",
    title: "A pawn cannot step through a fence.",
    points: 8,
    cases: [
      [fence(1, "h", [4, 8]), move(2, [4, 7])],
      [fence(1, "v", [4, 8]), move(2, [3, 8])],
    ],
    premises: [ACCEPTS_MOVE],
    clues: async (miss, play, desk) => ({
      ...(await cluesOfMove(miss, play, desk)),
      cause: await causeOfMisplacedFences(desk.solution),
    }),
  }),
  pawnRule({
    id: "occupied",
    title: "A pawn cannot stay where it is, or move onto the other pawn.",
    points: 4,
    cases: [[move(1, [4, 0])], [...MEETING, move(2, [4, 4])]],
    premises: [ACCEPTS_MOVE],
  }),
  pawnRule({
    id: "off-board",
    title: "A pawn cannot leave the board.",
    points: 4,
    cases: [[move(1, [4, -1])], [move(1, [4, 1]), move(2, [4, 9])]],
    premises: [ACCEPTS_MOVE],
  }),
  pawnRule({
    id: "too-far",
    title: "A pawn moves one cell, or two when it jumps over the other pawn.",
    points: 5,
    cases: [[move(1, [4, 2])], [move(1, [2, 0])], [move(1, [6, 0])]],
    premises: [ACCEPTS_MOVE],
  }),
  pawnRule({
    id: "jump",
    title: "A pawn may jump straight over the pawn that it faces.",
    points: 6,
    cases: [[...MEETING, move(2, [4, 3])]],
    premises: [REFUSES_LONG_MOVE],
  }),
  pawnRule({
    id: "fence-blocks-jump",
    title: "A pawn cannot jump through a fence, before or behind the other pawn.",
    points: 3,
    cases: [[...BACKED, move(2, [4, 3])]],
    premises: [ACCEPTS_MOVE],
  }),
  pawnRule({
    id: "side-step",
    title: "With a fence behind the pawn that it faces, a pawn may take a diagonal side step round it.",
    points: 5,
    cases: [
      [...BACKED, move(2, [3, 4])],
      [...BACKED, move(2, [5, 4])],
    ],
    premises: [REFUSES_DIAGONAL],
  }),
  pawnRule({
    id: "diagonal",
    title: "A diagonal step needs the other pawn next door with a fence behind it, and no fence in the way.",
    points: 4,
    cases: [...REFUSES_DIAGONAL.games, [...MEETING, move(2, [3, 4])]],
    premises: [ACCEPTS_MOVE],
  }),
  // The handout allows a leap only between pawns that face each other, which these may or may not be said to do.
  pawnRule({
    id: "jump-sideways",
    title: "A pawn may jump over the pawn to its left or right too.",
    points: 2,
    on: false,
    premises: [REFUSES_LONG_MOVE],
  }),
  pawnRule({
    id: "side-step-sideways",
    title: "The diagonal side step is open round a pawn to the left or right too.",
    points: 2,
    on: false,
    premises: [REFUSES_DIAGONAL],
  }),
  pawnRule({
    id: "leap-back",
    title: "A pawn may jump over, or step round, a pawn that it has passed, back towards its own base line.",
    points: 2,
    on: false,
    premises: [REFUSES_LONG_MOVE],
  }),
];
