import { ensureInteger } from "../../../core/contract/checks.ts";
import { formatSquare } from "../text/console.ts";
import type { Position } from "../types.ts";

/** A place to take a bike from, or to leave one (exercise 3). */
export class BikeStation {
  /** The square that it is on. */
  position: Position;
  /** How many bikes stand there. */
  bikeNumber: number;

  constructor(x: number, y: number, bikeNumber: number) {
    this.position = [x, y];
    this.bikeNumber = ensureInteger(bikeNumber, "The number of bikes", 0, Number.MAX_SAFE_INTEGER);
  }

  /** Takes a bike away. Returns false, and changes nothing, if there is none. */
  takeBike(): boolean {
    if (this.bikeNumber <= 0) return false;
    this.bikeNumber--;
    return true;
  }

  /** Adds a bike. */
  placeBike(): void {
    this.bikeNumber++;
  }

  /** The handout's line about the station. */
  toString(): string {
    return `Bike station at position ${formatSquare(this.position)} with ${this.bikeNumber} bikes`;
  }
}
