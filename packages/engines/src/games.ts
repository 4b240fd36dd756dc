import { quote } from "./core/checks.ts";
import { GridplayError } from "./core/errors.ts";
import type { GameKit } from "./core/kit.ts";
import * as registered from "./kits.generated.ts";

/** Every game. Importing this pulls in all of their engines and bots. */
export const games: readonly GameKit[] = Object.values(registered) as GameKit[];

/** The game with this id, in either letter case. Throws a `GridplayError` that lists the ids. */
export function findGame(id: string): GameKit {
  const found = games.find((game) => game.engine.id === id.toLowerCase());
  if (found) return found;
  const ids = games.map((game) => game.engine.id).join(", ");
  throw new GridplayError("unknown-game", `There is no game ${quote(id)}. The games are ${ids}.`);
}
