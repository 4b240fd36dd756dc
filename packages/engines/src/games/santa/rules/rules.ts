import { isInteger } from "../../../core/contract/checks.ts";
import type { Position, Role, SantaEvent, Travel } from "../types.ts";

// The rules that the engine, the handout's classes and the bots share.

/** The seat of all the students. */
export const STUDENTS = 1;
/** Santa's seat. */
export const SANTA = 2;
/** The most rows, and the most columns. */
export const MAX_SIZE = 1000;
/** Santa is seen at the start of each turn whose number is a multiple of this. */
export const SIGHTING_GAP = 5;

/** The energy that each kind of move takes. */
export const ENERGY_COST = { walk: 1, ride: 2 } as const;
const SANTA_ENERGY = 100;

/** A board's rows and columns. */
export interface Size {
  readonly xsize: number;
  readonly ysize: number;
}

/** What the rules of movement ask of a board. */
export interface Terrain extends Size {
  /** Whether no student stands there. */
  isFree(position: Position): boolean;
  /** The bikes at a station; undefined where there is none. */
  bikesAt(position: Position): number | undefined;
  /** The stations' squares, in the order of their creation. */
  stationSquares(): Iterable<Position>;
}

/** Whether a value is two whole numbers. */
export function isPosition(value: unknown): value is Position {
  return Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) && Number.isInteger(value[1]);
}

/** Whether a value is a square on a board of the given size. */
export function isOnBoard({ xsize, ysize }: Size, value: unknown): value is Position {
  return isPosition(value) && isInteger(value[0], 1, xsize) && isInteger(value[1], 1, ysize);
}

/** Whether two positions are the same square. A secret position equals none. */
export function samePosition(one: Position | null | undefined, other: Position | null | undefined): boolean {
  return !!one && !!other && one[0] === other[0] && one[1] === other[1];
}

/** A number for a square of any board, to key maps and sets by. */
export function keyOf(position: Position): number {
  return position[0] * 1024 + position[1];
}

/** The handout's distance: the square of the straight line. */
export function squaredDistance(one: Position, other: Position): number {
  return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2;
}

/** A step to a neighbouring square is a walk, even between two stations (S5). Any other move is a ride. */
export function travelBetween(from: Position, to: Position): Travel {
  return squaredDistance(from, to) === 1 ? "walk" : "ride";
}

/** The energy that a move takes. */
export function costOf(from: Position, to: Position): number {
  return ENERGY_COST[travelBetween(from, to)];
}

/** The last player is Santa. */
export function roleAt(index: number, playerCount: number): Role {
  return index === playerCount - 1 ? "santa" : "student";
}

/** The energy that a player begins with, in a game of so many players, Santa included. */
export function startingEnergy({ xsize, ysize }: Size, role: Role, playerCount: number): number {
  return role === "santa" ? SANTA_ENERGY : Math.floor((2 * (xsize + ysize)) / playerCount);
}

export const neighboursOf = ([x, y]: Position): Position[] => [
  [x - 1, y],
  [x, y - 1],
  [x, y + 1],
  [x + 1, y],
];

/** Whether one move leads from one square to the other, energy aside (S4, S5, S6). */
function isWithinOneMove(terrain: Terrain, from: Position, to: Position): boolean {
  if (!isOnBoard(terrain, to) || samePosition(from, to) || !terrain.isFree(to)) return false;
  return travelBetween(from, to) === "walk" || (!!terrain.bikesAt(from) && terrain.bikesAt(to) !== undefined);
}

/** The squares within one move, energy aside: walks sorted by position, then rides. */
export function nextPositions(terrain: Terrain, from: Position): Position[] {
  const squares = neighboursOf(from);
  if (terrain.bikesAt(from)) {
    for (const to of terrain.stationSquares()) if (travelBetween(from, to) === "ride") squares.push(to);
  }
  return squares.filter((to) => isWithinOneMove(terrain, from, to));
}

/** Those of `nextPositions` that `energy` pays for. */
export function affordableMoves(terrain: Terrain, from: Position, energy: number): Position[] {
  return energy < ENERGY_COST.walk ? [] : nextPositions(terrain, from).filter((to) => costOf(from, to) <= energy);
}

/** Whether `to` is one of `affordableMoves`, at a cost that does not grow with the number of stations. */
export function isAffordable(terrain: Terrain, from: Position, to: Position, energy: number): boolean {
  return costOf(from, to) <= energy && isWithinOneMove(terrain, from, to);
}

/** Whether there are any `affordableMoves`. The stations are listed only for a player who cannot walk. */
export function hasMove(terrain: Terrain, from: Position, energy: number): boolean {
  const canWalk = neighboursOf(from).some((to) => isAffordable(terrain, from, to, energy));
  return canWalk || affordableMoves(terrain, from, energy).length > 0;
}

/** The handout's student: the move nearest to `target`. Ties go up, down, left, right, then by station (S4). */
export function nearestMove(from: Position, moves: readonly Position[], target: Position): Position {
  const rank = (to: Position): number => (travelBetween(from, to) === "ride" ? 2 : to[0] === from[0] ? 1 : 0);
  return moves.reduce((best, to) =>
    (squaredDistance(to, target) - squaredDistance(best, target) || rank(to) - rank(best)) < 0 ? to : best,
  );
}

/** Whether Santa is seen at the start of this turn. */
export function isSightingTurn(turn: number): boolean {
  return turn % SIGHTING_GAP === 0;
}

/** The turns until Santa is next seen, where 1 means at the start of the next turn. */
export function turnsToSighting(turn: number): number {
  return SIGHTING_GAP - (turn % SIGHTING_GAP);
}

/** What everyone sees of a move. */
export function moveEvent(player: number, name: string, role: Role, from: Position, to: Position): SantaEvent {
  const by = travelBetween(from, to);
  if (role === "student") return { type: "student-move", player, name, by, from, to };
  return by === "ride" ? { type: "santa-ride", name, from, to } : { type: "santa-walk", name };
}
