import { quote } from "../../../core/contract/checks.ts";
import type { ApplyResult } from "../../../core/contract/engine.ts";
import { type Refusal, refuse } from "../../../core/contract/errors.ts";
import type { Position, SantaAction, SantaEvent, SantaPlayer, SantaState } from "../types.ts";
import {
  affordableMoves,
  costOf,
  hasMove,
  isAffordable,
  isOnBoard,
  isPosition,
  isSightingTurn,
  moveEvent,
  SANTA,
  STUDENTS,
  samePosition,
  type Terrain,
  travelBetween,
} from "./rules.ts";
import { moveBike, terrainOf } from "./terrain.ts";

/** The player to move, if the game goes on. */
export function moverOf(state: SantaState): SantaPlayer | undefined {
  return state.players[state.mover ?? -1];
}

export function actions(state: SantaState): Position[] {
  const player = moverOf(state);
  return player?.position ? affordableMoves(terrainOf(state), player.position, player.energy) : [];
}

function canMove(terrain: Terrain, { position, energy }: SantaPlayer): boolean {
  // A view cannot tell that Santa is boxed in.
  return position ? hasMove(terrain, position, energy) : energy > 0;
}

function beginTurn(state: SantaState): SantaState {
  const turn = state.turn + 1;
  const seen = isSightingTurn(turn) ? (state.players.at(-1) as SantaPlayer).position : null;
  const sighting = seen ? { position: seen, turn, wiped: false } : state.sighting;
  return { ...state, turn, sighting, studentMoved: false, log: [...state.log, { type: "turn", turn, sighting: seen }] };
}

/**
 * Gives the move to the first player from index `first` on who has one (S6). After Santa the turn ends: he has won
 * if no student moved in it (S8), and otherwise the next begins.
 */
export function passTo(state: SantaState, first: number): SantaState {
  const terrain = terrainOf(state);
  const mover = state.players.findIndex((player, index) => index >= first && canMove(terrain, player));
  if (mover >= 0) return { ...state, mover };
  if (state.studentMoved) return passTo(beginTurn(state), 0);
  return { ...state, mover: null, winner: SANTA, log: [...state.log, { type: "escape" }] };
}

/** Names the rule that keeps a square out of `actions`. It never mentions the square that the player is on. */
function explainRefusal(state: SantaState, from: Position, to: Position): Refusal {
  const terrain = terrainOf(state);
  if (!isOnBoard(state, to)) return refuse("off-board", "That square is off the board.");
  if (samePosition(from, to)) return refuse("must-move", "A player who can move must move.");
  if (!terrain.isFree(to)) return refuse("occupied", "A student stands on that square.");
  const bikes = terrain.bikesAt(from);
  if (bikes === undefined || terrain.bikesAt(to) === undefined) {
    return refuse("out-of-reach", "Walk one square up, down, left or right, or ride from a station to a station.");
  }
  return bikes ? refuse("no-energy", "A ride takes 2 energy.") : refuse("no-bike", "This station has no bike left.");
}

function move(state: SantaState, index: number, from: Position, to: Position): SantaState {
  const player = state.players[index] as SantaPlayer;
  const players = state.players.slice();
  players[index] = { ...player, position: to, energy: player.energy - costOf(from, to) };
  const stations = travelBetween(from, to) === "ride" ? moveBike(state.stations, from, to) : state.stations;
  const log = [...state.log, moveEvent(index, player.name, player.role, from, to)];
  const moved = { ...state, players, stations, log };
  if (player.role === "santa") return passTo({ ...moved, route: state.route && [...state.route, to] }, index + 1);

  const { sighting } = state;
  moved.studentMoved = true;
  if (sighting && samePosition(sighting.position, to)) moved.sighting = { ...sighting, wiped: true };
  if (!samePosition(players.at(-1)?.position, to)) return passTo(moved, index + 1);
  log.push({ type: "catch", player: index, name: player.name, at: to });
  return { ...moved, mover: null, winner: STUDENTS };
}

/** On the students' view, a student's move is refused just as it is on the state, and otherwise taken to miss Santa. */
export function apply(state: SantaState, action: SantaAction): ApplyResult<SantaState, SantaEvent> {
  const player = moverOf(state);
  if (state.mover === null) {
    return state.winner ? refuse("game-over", "The game is over.") : refuse("no-game", "This board has no game on it.");
  }
  if (!isPosition(action)) return refuse("bad-action", `A move is a square such as [2, 3], not ${quote(action)}.`);
  if (!player?.position) return refuse("secret", "It is Santa's move, and this view does not show where he is.");
  const from = player.position;
  // A copy, so that the state shares nothing with the caller.
  const to: Position = [action[0], action[1]];
  if (!isAffordable(terrainOf(state), from, to, player.energy)) return explainRefusal(state, from, to);
  const next = move(state, state.mover, from, to);
  return { ok: true, state: next, events: next.log.slice(state.log.length) };
}
