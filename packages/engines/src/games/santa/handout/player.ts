import { ensure, ensureKnownOptions, quote } from "../../../core/contract/checks.ts";
import { consoleLog, HANDOUT_OPTIONS, type HandoutOptions, type Log } from "../../../core/contract/handout.ts";
import { costOf, moveEvent, travelBetween } from "../rules/rules.ts";
import { describe, formatSquare } from "../text/console.ts";
import type { Position, Role } from "../types.ts";

/** A student or Santa (exercises 1 and 2). */
export class Player {
  /** What the printed lines call the player. */
  name: string;
  /** The player's side. */
  role: Role;
  /** The square that the player is on. */
  position: Position;
  /** What is left to spend: 1 for a walk, 2 for a ride. */
  energy: number;
  readonly #log: Log;

  constructor(name: string, posx: number, posy: number, role: Role, energy: number, options: HandoutOptions = {}) {
    ensureKnownOptions(options, HANDOUT_OPTIONS);
    ensure(role === "student" || role === "santa", "bad-options", `A role is student or santa, not ${quote(role)}.`);
    this.name = name;
    this.role = role;
    this.position = [posx, posy];
    this.energy = energy;
    this.#log = options.log ?? consoleLog;
  }

  /** Whether the square is next to the player's. */
  walk(nextx: number, nexty: number): boolean {
    return travelBetween(this.position, [nextx, nexty]) === "walk";
  }

  /** Whether the player has the energy to get to the square. */
  canMove(nextx: number, nexty: number): boolean {
    return costOf(this.position, [nextx, nexty]) <= this.energy;
  }

  /** Goes to a square, spends the energy, prints the move and returns the square. Ask `canMove` first. */
  move(nextx: number, nexty: number): Position {
    const from = this.position;
    this.position = [nextx, nexty];
    this.energy -= costOf(from, this.position);
    this.#log(describe(moveEvent(0, this.name, this.role, from, this.position)));
    return this.position;
  }

  /** The handout's line about the player. */
  toString(): string {
    return `Player ${this.name} is ${this.role} in position ${formatSquare(this.position)} with energy ${this.energy}`;
  }
}
