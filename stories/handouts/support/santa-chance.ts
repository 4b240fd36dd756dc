import { createRandom, type Random } from "gridplay/engines";
import type { Position } from "gridplay/engines/santa";

/** What chance decided in one of the handout's games. */
export interface SantaGiven {
  readonly starts: readonly Position[];
  readonly santaRoute?: readonly Position[];
}

/** A generator whose `choice` takes Santa along a route. It throws if the rules do not offer him its next square. */
export function along(route: readonly Position[] = []): Random {
  const ahead = [...route];
  return {
    ...createRandom(0),
    choice(squares) {
      const next = ahead.shift();
      const chosen = Array.from(squares).find((square) => String(square) === String(next));
      if (chosen === undefined) throw new Error(`Santa cannot follow his route to ${next}.`);
      return chosen;
    },
  };
}
