import { ensure } from "../../../core/contract/checks.ts";
import { moverOf } from "../rules/turns.ts";
import type { Position, Role, SantaPlayer, SantaState } from "../types.ts";

/** The player that a bot is to move. Throws if the bot has been given the other side's seat. */
export function playerFor(view: SantaState, role: Role, bot: string): SantaPlayer & { readonly position: Position } {
  const player = moverOf(view);
  const side = role === "santa" ? "Santa, in seat 2" : "the students, in seat 1";
  ensure(player?.role === role && player.position, "wrong-seat", `The ${bot} bot plays ${side}.`);
  return { ...player, position: player.position };
}
