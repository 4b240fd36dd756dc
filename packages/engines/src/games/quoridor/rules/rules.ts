import type { ApplyResult, Seat } from "../../../core/contract/engine.ts";
import { type Refusal, refuse } from "../../../core/contract/errors.ts";
import type { QuoridorAction, QuoridorEvent, QuoridorState } from "../types.ts";
import {
  DIRECTIONS,
  findWay,
  type Lattice,
  latticeOf,
  nameOf,
  OFF_BOARD,
  OPEN,
  pointOf,
  WALLED,
  wallPoints,
} from "./lattice.ts";
import { isOnGoal, type QuoridorSquare, readSquare, squareName, wallWord } from "./squares.ts";

const RECENT_ACTIONS = 24;

/** The squares that the pawn to move can go to: steps, jumps and side steps. None once the game is over. */
export function pawnMoves(state: QuoridorState): string[] {
  const lattice = latticeOf(state);
  const pawns = state.pawns.map(pointOf);
  const from = pawns[state.turn - 1] as number;
  const open = (point: number, step: number): boolean => lattice[point + step] === OPEN;
  const free = (point: number, step: number): boolean => open(point, step) && !pawns.includes(point + 2 * step);
  const targets = DIRECTIONS.flatMap((step) => {
    const next = from + 2 * step;
    if (state.winner || !open(from, step)) return [];
    if (free(from, step)) return next;
    // Going back is never free: the mover stands there.
    return (free(next, step) ? [step] : DIRECTIONS.filter((side) => free(next, side))).map((on) => next + 2 * on);
  });
  return [...new Set(targets)].map(nameOf);
}

/** A shortest way to a seat's goal, from its pawn's own square to a goal square. Other pawns do not block it. */
export function shortestPath(state: QuoridorState, seat: Seat): string[] {
  return findWay(state, latticeOf(state), seat).map(nameOf);
}

export function isOnBoard(state: QuoridorState, square: QuoridorSquare): boolean {
  return square.x < state.width && square.y < state.height;
}

/** Why a wall cannot stand there, whoever places it. */
export function wallFault(state: QuoridorState, wall: string, lattice: Lattice = latticeOf(state)): Refusal | null {
  const points = wallPoints(state, wall);
  const met = points.map((point) => lattice[point]);
  if (!isOnBoard(state, readSquare(wall) as QuoridorSquare) || met.includes(OFF_BOARD)) {
    return refuse("off-board", `That ${wallWord(state)} does not fit on the board.`);
  }
  if (met.includes(WALLED)) return refuse("overlap", `Another ${wallWord(state)} is in the way.`);
  const walled = lattice.slice();
  for (const point of points) walled[point] = WALLED;
  const shutIn = state.pawns.findIndex((_, index) => !findWay(state, walled, index + 1).length) + 1;
  return shutIn
    ? refuse("fair-play", `That ${wallWord(state)} would leave player ${shutIn} no way to the goal.`)
    : null;
}

export function legalActions(state: QuoridorState): QuoridorAction[] {
  if (state.winner) return [];
  const actions = pawnMoves(state);
  const lattice = latticeOf(state);
  for (let x = 0; x < state.width && state.wallsLeft[state.turn - 1]; x++) {
    for (let y = 0; y < state.height; y++) {
      for (const orientation of "hv") {
        const wall = squareName(x, y) + orientation;
        if (!wallFault(state, wall, lattice)) actions.push(wall);
      }
    }
  }
  return actions.length ? actions : ["pass"];
}

function stepFault(state: QuoridorState, to: string): Refusal | null {
  if (pawnMoves(state).includes(to)) return null;
  if (state.pawns.includes(to)) return refuse("occupied", "A pawn is on that square.");
  return pawnMoves({ ...state, walls: [] }).includes(to)
    ? refuse("blocked", `A ${wallWord(state)} blocks that step.`)
    : refuse("out-of-reach", "The pawn cannot reach that square.");
}

function actionFault(state: QuoridorState, action: QuoridorAction): Refusal | null {
  const square = readSquare(action);
  if (state.winner) return refuse("game-over", "The game is over.");
  if (action === "pass") {
    return legalActions(state)[0] === action ? null : refuse("must-move", "Only a player with no move may pass.");
  }
  if (!square) return refuse("bad-action", 'A move looks like "e2" or "e3h".');
  if (!square.orientation) return stepFault(state, action);
  if (!state.wallsLeft[state.turn - 1])
    return refuse("no-walls", `Player ${state.turn} has no ${wallWord(state)}s left.`);
  return wallFault(state, action);
}

export function applyAction(state: QuoridorState, action: QuoridorAction): ApplyResult<QuoridorState, QuoridorEvent> {
  const fault = actionFault(state, action);
  if (fault) return fault;
  const { turn: seat, pawns } = state;
  const from = pawns[seat - 1] as string;
  const square = readSquare(action);
  const next = {
    ...state,
    turn: (seat % pawns.length) + 1,
    last: { seat, action, from: null as string | null },
    recent: [...state.recent, pawns.join(" ")].slice(-RECENT_ACTIONS),
  };
  const events: QuoridorEvent[] = [];
  if (!square) events.push({ type: "pass", seat });
  else if (square.orientation) {
    next.walls = [...state.walls, action];
    next.wallsLeft = state.wallsLeft.map((count, index) => (index + 1 === seat ? count - 1 : count));
    next.recent = [];
    events.push({ type: "wall", seat, wall: action });
  } else {
    next.pawns = pawns.map((pawn) => (pawn === from ? action : pawn));
    next.last.from = from;
    events.push({ type: "step", seat, from, to: action });
    if (isOnGoal(next, seat)) {
      next.winner = seat;
      events.push({ type: "win", seat });
    }
  }
  return { ok: true, state: next, events };
}
