import { quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { Point } from "../rules/point.ts";

/** Something with a place in the world. */
abstract class Entity {
  /** Its cell. */
  position: Point;

  constructor(position: Point) {
    if (typeof position?.x !== "number" || typeof position.y !== "number") {
      throw new GridplayError(
        "bad-options",
        `An entity takes a point, such as new Point(1, 1), not ${quote(position)}.`,
      );
    }
    this.position = new Point(position.x, position.y);
  }
}

/** The entity that moves. */
export class Gatherer extends Entity {
  /** How many resources it has reached. */
  collected = 0;
}

/** The entity that resources appear near. */
export class Generator extends Entity {}

/** What the gatherer is after. */
export class Resource extends Entity {}
