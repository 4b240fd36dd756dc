// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { isLegalWall, otherWallOn } from "../fast/generate.ts";
import { edgeBetween, offsetOf } from "../fast/moves.ts";
import type { Distances } from "./distances.ts";
import { RACE } from "./scores.ts";

const STEP = 100;
const TEMPO = 50;
const WALL = 120;
const FIRST_WALL = 100;
const EXPOSED = 0;
const CLOSE_RACE = 500;

/** How many steps of one shortest path a wall could still cut. */
export function exposure(distances: Distances, player: number): number {
  const { position } = distances;
  const map = distances.mapOf(player);
  let exposed = 0;
  for (let cell = position.pawns[player]!, left = distances.of(player); left > 0; left--) {
    const sides = distances.downhill(map, cell);
    const next = cell + offsetOf(sides & -sides);
    const edge = edgeBetween(cell, next);
    if (isLegalWall(position, edge) || isLegalWall(position, otherWallOn(position, edge))) exposed++;
    cell = next;
  }
  return exposed;
}

/** What a two-player position is worth to the side to move. `ply` is its distance from the root. */
export function evaluate(distances: Distances, ply: number): number {
  const { turn, wallsLeft } = distances.position;
  const mine = distances.of(turn);
  const theirs = distances.of(turn ^ 1);
  const myWalls = wallsLeft[turn]!;
  const theirWalls = wallsLeft[turn ^ 1]!;
  const myExposure = theirWalls === 0 ? 0 : exposure(distances, turn);
  const theirExposure = myWalls === 0 ? 0 : exposure(distances, turn ^ 1);
  if (myExposure === 0 && mine < theirs) return RACE - ply - 2 * mine + 1;
  if (theirExposure === 0 && theirs + 1 < mine) return ply + 2 * theirs - RACE;
  if (myExposure === 0 && mine === theirs) return CLOSE_RACE;
  if (theirExposure === 0 && theirs + 1 === mine) return -CLOSE_RACE;
  return (
    STEP * (theirs - mine) +
    TEMPO +
    WALL * (myWalls - theirWalls) +
    FIRST_WALL * (Math.sign(myWalls) - Math.sign(theirWalls)) +
    EXPOSED * (theirExposure - myExposure)
  );
}
