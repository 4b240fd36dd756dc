import { ENERGY_COST, isOnBoard, nextPositions, type Size, squaredDistance, travelBetween } from "../rules/rules.ts";
import type { Position, SantaState } from "../types.ts";

// These bound the cost of a plan, whatever the size of the board.
const MAX_SIDE = 16;
const MAX_STATIONS = 12;

/** The part of the board that a plan covers, as a graph whose cells are numbered from 0. */
export interface Arena extends Size {
  /** For each cell, the cells one walk away. */
  readonly walks: readonly (readonly number[])[];
  /** For each cell, the cells one ride away, if it has a bike. */
  readonly rides: readonly (readonly number[])[];
  /** The bikes in each cell. */
  readonly bikes: readonly number[];
  /** The cell of a square; -1 for one outside the arena. */
  cellOf(square: Position): number;
  squareOf(cell: number): Position;
}

type Graph = Pick<Arena, "walks" | "rides">;

/** Asks the rules for every cell's moves, as if no student were in the way and every station had a bike. */
function graphOf(size: Size, stations: readonly Position[]): Graph {
  const cellOf = ([x, y]: Position): number => (x - 1) * size.ysize + y - 1;
  const stationCells = new Set(stations.map(cellOf));
  const terrain = {
    ...size,
    isFree: () => true,
    bikesAt: (square: Position) => (stationCells.has(cellOf(square)) ? 1 : undefined),
    stationSquares: () => stations,
  };
  const walks: number[][] = [];
  const rides: number[][] = [];
  for (let x = 1; x <= size.xsize; x++) {
    for (let y = 1; y <= size.ysize; y++) {
      const moves = nextPositions(terrain, [x, y]);
      walks.push(moves.filter((to) => travelBetween([x, y], to) === "walk").map(cellOf));
      rides.push(moves.filter((to) => travelBetween([x, y], to) === "ride").map(cellOf));
    }
  }
  return { walks, rides };
}

/** The cells one move from `cell`, each with the energy that it takes. */
export function movesFrom({ walks, rides, bikes }: Arena, cell: number): (readonly [to: number, price: number])[] {
  const priced = (cells: readonly number[] | undefined, price: number) =>
    (cells ?? []).map((to) => [to, price] as const);
  return [...priced(walks[cell], ENERGY_COST.walk), ...(bikes[cell] ? priced(rides[cell], ENERGY_COST.ride) : [])];
}

// One game after another is played on the same board, and its tables hang on its graph.
let lastGraph: readonly [string, Graph] | undefined;

/** The whole of a small board, or else a window around `centre`. */
export function arenaAround(view: SantaState, centre: Position): Arena {
  const size = { xsize: Math.min(view.xsize, MAX_SIDE), ysize: Math.min(view.ysize, MAX_SIDE) };
  const top = Math.max(0, Math.min(centre[0] - MAX_SIDE / 2, view.xsize - size.xsize));
  const left = Math.max(0, Math.min(centre[1] - MAX_SIDE / 2, view.ysize - size.ysize));
  const cellOf = ([x, y]: Position): number =>
    isOnBoard(size, [x - top, y - left]) ? (x - top - 1) * size.ysize + y - left - 1 : -1;
  const stations = view.stations.filter(({ x, y }) => cellOf([x, y]) >= 0);
  if (stations.length > MAX_STATIONS) {
    stations.sort(
      (one, other) => squaredDistance([one.x, one.y], centre) - squaredDistance([other.x, other.y], centre),
    );
    stations.length = MAX_STATIONS;
  }
  const bikes = new Array<number>(size.xsize * size.ysize).fill(0);
  for (const station of stations) bikes[cellOf([station.x, station.y])] = station.bikes;

  const squares = stations.map(({ x, y }): Position => [x - top, y - left]);
  const key = `${size.xsize} ${size.ysize} ${squares}`;
  if (lastGraph?.[0] !== key) lastGraph = [key, graphOf(size, squares)];
  return {
    ...size,
    ...lastGraph[1],
    bikes,
    cellOf,
    squareOf: (cell) => [top + Math.floor(cell / size.ysize) + 1, left + (cell % size.ysize) + 1],
  };
}
