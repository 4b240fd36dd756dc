// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes

import type { Distances } from "./distances.ts";
import { CLOSING, ILLEGAL, otherWallOn, wallKind } from "./fast/generate.ts";
import { edgeBetween, offsetOf } from "./fast/moves.ts";
import { OPEN_GAME, RACE } from "./scores.ts";

// The weights come from self-play: fitted to the results of games, then adjusted by matches between nearby values.
const TEMPO = 85;
/** A step costs this, and up to `LATE_STEP` more as the walls that could undo it run out. */
const STEP = 55;
const LATE_STEP = 430;
/** A wall in hand is worth this, and its share of all that are left is worth up to `WALL_SHARE`. */
const WALL = 62;
const WALL_SHARE = 330;
/** The rest count only against an opponent who has walls. */
const EXPOSED_STEP = 195;
const TRAPPED_STEP = 14;
const FORK = 35;
/** Hurrying forward gains less while the opponent can still turn a pawn back. */
const ROW_IN_HAND = 4;
const CLOSE_RACE = 130;

const SAFE = -1_000_000;

/** What the opponent's walls are likely to cost a player, or `SAFE` if none can cut its shortest path. */
function danger(distances: Distances, player: number): number {
  const { position } = distances;
  const walls = position.wallsLeft[player ^ 1]!;
  if (walls === 0) return SAFE;
  const map = distances.mapOf(player);
  const pawn = position.pawns[player]!;
  let exposed = 0;
  let trapped = 0;
  let forks = 0;
  for (let cell = pawn, left = distances.of(player); left > 0; left--) {
    const sides = distances.downhill(map, cell);
    const next = cell + offsetOf(sides & -sides);
    const edge = edgeBetween(cell, next);
    const kinds = wallKind(position, edge) | wallKind(position, otherWallOn(position, edge));
    if (kinds !== ILLEGAL) exposed++;
    if (kinds & CLOSING) trapped++;
    if (sides & (sides - 1)) forks++;
    cell = next;
  }
  if (exposed === 0) return SAFE;
  const rows = player === 0 ? position.height - 1 - (pawn >> 4) : pawn >> 4;
  // The weights hold for the usual stock, and a larger one is no more dangerous.
  const threat = Math.min(walls, 10);
  const cuts = Math.sqrt(threat) * (EXPOSED_STEP * Math.sqrt(exposed) + TRAPPED_STEP * trapped);
  return (cuts - FORK * forks - ROW_IN_HAND * rows * threat) | 0;
}

/** What a two-player position is worth to the side to move. `ply` is its distance from the root. */
export function evaluate(distances: Distances, ply: number): number {
  const { turn, wallsLeft } = distances.position;
  const mine = distances.of(turn);
  const theirs = distances.of(turn ^ 1);
  // A jump can save a step, so a race is decided only with one to spare.
  const myDanger = danger(distances, turn);
  if (myDanger === SAFE && mine < theirs) return RACE - ply - 2 * mine + 1;
  const theirDanger = danger(distances, turn ^ 1);
  if (theirDanger === SAFE && theirs + 1 < mine) return ply + 2 * theirs - RACE;

  const walls = wallsLeft[0]! + wallsLeft[1]!;
  let score = TEMPO + (theirs - mine) * (STEP + LATE_STEP / (1 + walls));
  score += (wallsLeft[turn]! - wallsLeft[turn ^ 1]!) * (WALL + WALL_SHARE / (2 + walls));
  if (myDanger !== SAFE) score -= myDanger;
  else if (mine === theirs) score += CLOSE_RACE;
  if (theirDanger !== SAFE) score += theirDanger;
  else if (theirs + 1 === mine) score -= CLOSE_RACE;
  return Math.max(-OPEN_GAME, Math.min(OPEN_GAME, score)) | 0;
}
