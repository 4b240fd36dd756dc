import type { Engine, Having, Seat } from "../../core/contract/engine.ts";
import type { Random } from "../../core/random/random.ts";
import { resolve } from "./options.ts";
import { checkState } from "./rules/check-state.ts";
import { roleAt, SANTA, STUDENTS, startingEnergy } from "./rules/rules.ts";
import { actions, apply, moverOf, passTo } from "./rules/turns.ts";
import { describe, render } from "./text/console.ts";
import type { Position, SantaAction, SantaEvent, SantaOptions, SantaState } from "./types.ts";

function start(options?: Partial<SantaOptions>, random?: Random): SantaState {
  const { players: names, starts, ...board } = resolve(options, random);
  const players = names.map((name, index) => {
    const role = roleAt(index, names.length);
    return { name, role, position: starts[index] as Position, energy: startingEnergy(board, role, names.length) };
  });
  const position = starts.at(-1) as Position;
  const sighting = { position, turn: 0, wiped: false };
  const log = [{ type: "turn", turn: 1, sighting: null }] as const;
  const progress = { turn: 1, mover: null, studentMoved: false, winner: null };
  return passTo({ ...board, players, ...progress, sighting, log, route: [position] }, 0);
}

function toAct(state: SantaState): Seat | null {
  const player = moverOf(state);
  if (!player) return null;
  return player.role === "santa" ? SANTA : STUDENTS;
}

/** Every seat but Santa's gets the students' view, so a spectator learns no secret. */
export function view(state: SantaState, seat: Seat): SantaState {
  if (seat === SANTA || state.winner) return state;
  const players = state.players.map((player) => (player.role === "santa" ? { ...player, position: null } : player));
  return { ...state, players, route: null };
}

/**
 * Students chase a Santa whom they see only every fifth turn. Seat 1 is all the students, and seat 2 is Santa. With no
 * options the game is `board1`. The engine passes over a player who has no move. It refuses a move as `off-board`,
 * `must-move`, `occupied`, `out-of-reach`, `no-bike`, `no-energy`, `bad-action`, `game-over`, `no-game` or `secret`.
 *
 * Send the students `view(state, 1)` and the events, and keep the record and the seed from them. `apply` also takes the
 * students' view, and refuses the same moves there. That view does not say where Santa is, so no move in it catches him.
 */
export const santa: Having<Engine<SantaOptions, SantaState, SantaAction, SantaEvent>, "seatCount" | "checkState"> = {
  id: "santa",
  // The first sighting is of his starting square.
  hasPublicStart: true,
  resolve,
  start,
  seatCount: ({ mover, winner }) => (mover === null && winner === null ? 0 : 2),
  toAct,
  actions,
  apply,
  outcome: ({ winner }) => (winner ? { winner } : null),
  isEnd: (event) => event.type === "catch" || event.type === "escape",
  view,
  describe,
  render,
  checkState,
};
