import { ENERGY_COST } from "../rules/rules.ts";
import type { Arena } from "./arena.ts";
import { type Duel, duelTables, MAX_ENERGY } from "./duel.ts";

// Four times as wide costs three times as much and wins few more games.
const BEAM_WIDTH = 128;
// Of two lines that catch him as surely, the shorter one wins.
const PRICE_OF_A_TURN = 0.001;

/** Where Santa may be if he is neither caught nor has given himself away: `mass[i]` is the probability of `cells[i]`. */
export interface Cloud {
  readonly cells: readonly number[];
  readonly mass: readonly number[];
}

/** A hunt to plan. Students are listed in the order of play. */
export interface Hunt {
  readonly arena: Arena;
  readonly cells: readonly number[];
  readonly energies: readonly number[];
  readonly mover: number;
  /** The cells that the mover may go to. Ties go to the earlier. */
  readonly firstMoves: readonly number[];
  readonly cloud: Cloud;
  readonly santaEnergy: number;
  /** How many turns to plan, this one included. */
  readonly turns: number;
}

/** One line of play for the students. */
interface Line {
  readonly cells: readonly number[];
  readonly energies: readonly number[];
  readonly bikes: readonly number[];
  readonly cloud: Cloud;
  /** The estimated chance of losing him after a ride, plus the small price of each turn that he stays free. */
  readonly cost: number;
  readonly parent?: Line;
  /** The student who moved to make this line. */
  readonly moved?: number;
}

interface Step {
  readonly line: Line;
  readonly to: number;
  readonly price: number;
  readonly miss: number;
}

const level = (energy: number | undefined): number => Math.min(energy as number, MAX_ENERGY);

/** Appends each move of `mover` with the estimated chance that the students then lose. */
function expand(arena: Arena, duel: Duel, line: Line, mover: number, steps: Step[]): void {
  const size = arena.walks.length;
  const { cells, energies, cloud } = line;
  // The students are taken to miss independently, so the others' share is the same for every move of this one.
  const weights = cloud.mass.slice();
  for (let student = 0; student < cells.length; student++) {
    if (student === mover) continue;
    const table = (student < mover ? duel.after : duel.before)[level(energies[student])] as Float32Array;
    const row = (cells[student] as number) * size;
    for (let at = 0; at < weights.length; at++) {
      (weights[at] as number) *= table[row + (cloud.cells[at] as number)] as number;
    }
  }
  const from = cells[mover] as number;
  const energy = energies[mover] as number;
  const count = steps.length;
  const add = (to: number, price: number): void => {
    if (price > energy || (price > 0 && cells.includes(to))) return;
    const table = duel.after[level(energy - price)] as Float32Array;
    let miss = line.cost;
    for (let at = 0; at < weights.length; at++) {
      miss += (weights[at] as number) * (table[to * size + (cloud.cells[at] as number)] as number);
    }
    steps.push({ line, to, price, miss });
  };
  for (const to of arena.walks[from] as number[]) add(to, ENERGY_COST.walk);
  if (line.bikes[from]) for (const to of arena.rides[from] as number[]) add(to, ENERGY_COST.ride);
  // A student with no move stays, at no price.
  if (steps.length === count) add(from, 0);
}

function take({ line, to, price }: Step, mover: number): Line {
  const cells = line.cells.slice();
  const energies = line.energies.slice();
  let { bikes } = line;
  if (price === ENERGY_COST.ride) bikes = bikes.map((count, cell) => count + +(cell === to) - +(cell === cells[mover]));
  cells[mover] = to;
  (energies[mover] as number) -= price;
  return { cells, energies, bikes, cloud: line.cloud, cost: line.cost, parent: line, moved: mover };
}

/** Santa's random move. What the students stand on is caught; a ride shows him, so it leaves the cloud and is valued. */
function spread(arena: Arena, duel: Duel, line: Line, energy: number, scratch: Float64Array): Line {
  const { cells: students, cloud } = line;
  const cells: number[] = [];
  let { cost } = line;
  const isFree = (cell: number): boolean => !students.includes(cell);
  const put = (cell: number, mass: number): void => {
    if (scratch[cell] === 0) cells.push(cell);
    (scratch[cell] as number) += mass;
  };
  for (let at = 0; at < cloud.cells.length; at++) {
    const from = cloud.cells[at] as number;
    if (!isFree(from)) continue;
    const mass = cloud.mass[at] as number;
    const walks = energy >= ENERGY_COST.walk ? (arena.walks[from] as number[]).filter(isFree) : [];
    const rides = energy >= ENERGY_COST.ride && line.bikes[from] ? (arena.rides[from] as number[]).filter(isFree) : [];
    const share = mass / (walks.length + rides.length);
    cost += PRICE_OF_A_TURN * mass;
    if (walks.length + rides.length === 0) put(from, mass);
    for (const to of walks) put(to, share);
    for (const to of rides) {
      cost += students.reduce(
        (miss, cell, student) => miss * (duel.before[level(line.energies[student])]?.[cell * scratch.length + to] ?? 1),
        share,
      );
    }
  }
  const mass = cells.map((cell) => scratch[cell] as number);
  scratch.fill(0);
  return { ...line, cloud: { cells, mass }, cost };
}

/** The cells that the mover goes to in the best line of all the students that a beam search finds. */
export function planHunt(hunt: Hunt): number[] {
  const { arena, cells, energies, cloud, santaEnergy } = hunt;
  const duel = duelTables(arena, level(Math.max(...energies)), santaEnergy > 0);
  const scratch = new Float64Array(arena.walks.length);
  let beam: Line[] = [{ cells, energies, bikes: arena.bikes, cloud, cost: 0 }];
  for (let ply = hunt.mover; ply < hunt.turns * cells.length; ply++) {
    const mover = ply % cells.length;
    const isFirst = ply === hunt.mover;
    if (mover === 0 && !isFirst) {
      beam = beam.map((line) => spread(arena, duel, line, santaEnergy + 1 - ply / cells.length, scratch));
    }
    let steps: Step[] = [];
    for (const line of beam) expand(arena, duel, line, mover, steps);
    if (isFirst) steps = hunt.firstMoves.flatMap((to) => steps.filter((step) => step.to === to));
    steps.sort((one, other) => one.miss - other.miss);
    beam = steps.slice(0, BEAM_WIDTH).map((step) => take(step, mover));
  }
  const path: number[] = [];
  for (let line = beam[0]; line?.parent; line = line.parent) {
    if (line.moved === hunt.mover) path.unshift(line.cells[hunt.mover] as number);
  }
  return path;
}
