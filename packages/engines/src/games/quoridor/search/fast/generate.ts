// biome-ignore-all lint/style/noNonNullAssertion: typed arrays in inner loops, indexed within their fixed sizes
import { alongOf, HORIZONTAL, offsetOf, PASS, ROW, VERTICAL } from "./moves.ts";
import { NOBODY, type Position } from "./position.ts";

// A row of walls is one number: a bit for each column, horizontal in the low half and vertical in the high half.
const LOW_HALF = 0xffff;

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The wall that the lowest bit of row y stands for. */
function lowestWall(bits: number, y: number): number {
  const bit = 31 - Math.clz32(bits & -bits);
  return HORIZONTAL + ((bit & 16) << 4) + y * ROW + (bit & 15);
}

/** The walls of row y that neither overlap nor cross another. */
function fittingWalls({ placed, slots, long }: Position, y: number): number {
  const here = placed[y + 1]!;
  if (!long) return slots[y + 1]! & ~here;
  const crossing = (here << 16) | (here >> 16);
  const beside = ((here << 1) | (here >> 1)) & 0x7fff;
  const inLine = (placed[y]! | placed[y + 2]!) & ~LOW_HALF;
  return slots[y + 1]! & ~(here | crossing | beside | inLine);
}

/** The walls of row y that touch others or the border at two corners. Only those can close a loop. */
function closingWalls({ enclosures: { touched }, long }: Position, y: number): number {
  const below = touched[y]!;
  const middle = touched[y + 1]!;
  const beyond = long ? middle >> 2 : 0;
  const above = long ? touched[y + 2]! : 0;
  const horizontal = (middle & (middle >> 1)) | ((middle | (middle >> 1)) & beyond);
  const vertical = (below & middle) | ((below | middle) & above);
  return horizontal | ((vertical >> 1) << 16);
}

function legalWalls(position: Position, y: number): number {
  let legal = fittingWalls(position, y);
  for (let suspects = legal & closingWalls(position, y); suspects !== 0; suspects &= suspects - 1) {
    if (position.enclosures.seals(lowestWall(suspects, y), position.long)) legal ^= suspects & -suspects;
  }
  return legal;
}

/** A wall is illegal, or legal and loose, or legal and touching others at two corners. The kinds are bits. */
export const ILLEGAL = 0;
const LOOSE = 1;
export const CLOSING = 2;

/** What one wall would be, placed by a player who has one. */
export function wallKind(position: Position, wall: number): number {
  const y = (wall >> 4) & 15;
  const bit = 1 << ((wall & 15) + (wall < VERTICAL ? 0 : 16));
  if ((fittingWalls(position, y) & bit) === 0) return ILLEGAL;
  if ((closingWalls(position, y) & bit) === 0) return LOOSE;
  return position.enclosures.seals(wall, position.long) ? ILLEGAL : CLOSING;
}

/** The second wall that would close an edge, beside the one of the edge's own number; that one again if there is none. */
export function otherWallOn(position: Position, edge: number): number {
  const along = alongOf(edge);
  return position.long && edge & (15 * along) ? edge - along : edge;
}

/** Writes the pawn's moves into `moves` from `start` on, and returns where they end. */
export function generateSteps({ open, occupied, pawns, turn }: Position, moves: Int32Array, start: number): number {
  const from = pawns[turn]!;
  let end = start;
  for (let sides = open[from]!; sides !== 0; sides &= sides - 1) {
    const side = sides & -sides;
    const next = from + offsetOf(side);
    if (occupied[next] === 0) {
      moves[end++] = next;
      continue;
    }
    const straight = (open[next]! & side) !== 0 && occupied[next + offsetOf(side)] === 0;
    for (let exits = straight ? side : open[next]!; exits !== 0; exits &= exits - 1) {
      const to = next + offsetOf(exits & -exits);
      // With four players, two neighbours can offer the same side step.
      let known = occupied[to] !== 0;
      for (let at = start; at < end; at++) known ||= moves[at] === to;
      if (!known) moves[end++] = to;
    }
  }
  return end;
}

/** Writes every legal move into `moves` from `start` on, steps first, and returns where they end. */
export function generateMoves(position: Position, moves: Int32Array, start: number): number {
  if (position.winner !== NOBODY) return start;
  let end = generateSteps(position, moves, start);
  if (position.wallsLeft[position.turn] !== 0) {
    for (let y = 0; y < position.height; y++) {
      for (let walls = legalWalls(position, y); walls !== 0; walls &= walls - 1) moves[end++] = lowestWall(walls, y);
    }
  }
  if (end === start) moves[end++] = PASS;
  return end;
}

/** How many moves `generateMoves` would write, from the same masks. Uses `scratch` from `start` on. */
export function countMoves(position: Position, scratch: Int32Array, start: number): number {
  if (position.winner !== NOBODY) return 0;
  let count = generateSteps(position, scratch, start) - start;
  if (position.wallsLeft[position.turn] !== 0) {
    for (let y = 0; y < position.height; y++) count += countBits(legalWalls(position, y));
  }
  return count === 0 ? 1 : count;
}
