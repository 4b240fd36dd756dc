import type { Position, SantaState, Station } from "../types.ts";
import { keyOf, type Terrain } from "./rules.ts";

// Stations never move, so one index serves every state of a game and a walk costs nothing for them.
const indexes = /* @__PURE__ */ new WeakMap<readonly Station[], ReadonlyMap<number, number>>();

function indexOf(stations: readonly Station[]): ReadonlyMap<number, number> {
  let index = indexes.get(stations);
  if (!index) {
    index = new Map(stations.map(({ x, y }, at) => [keyOf([x, y]), at]));
    indexes.set(stations, index);
  }
  return index;
}

/** The station on a square, if there is one. */
export function stationAt(stations: readonly Station[], position: Position): Station | undefined {
  return stations[indexOf(stations).get(keyOf(position)) ?? -1];
}

/** The stations after a bike has gone from one to another. */
export function moveBike(stations: readonly Station[], from: Position, to: Position): readonly Station[] {
  const index = indexOf(stations);
  const moved = stations.slice();
  const add = (position: Position, bikes: number): void => {
    const at = index.get(keyOf(position)) ?? -1;
    const station = moved[at];
    if (station) moved[at] = { ...station, bikes: station.bikes + bikes };
  };
  add(from, -1);
  add(to, 1);
  indexes.set(moved, index);
  return moved;
}

/** A state or a view, as the rules of movement see it. */
export function terrainOf({
  xsize,
  ysize,
  stations,
  players,
}: Pick<SantaState, "xsize" | "ysize" | "stations" | "players">): Terrain {
  const taken = new Set<number>();
  for (const { role, position } of players) if (role === "student" && position) taken.add(keyOf(position));
  return {
    xsize,
    ysize,
    isFree: (position) => !taken.has(keyOf(position)),
    bikesAt: (position) => stationAt(stations, position)?.bikes,
    stationSquares: () => stations.map(({ x, y }) => [x, y]),
  };
}
