import { playMatch } from "gridplay/engines";
import { quoridor, quoridorBot } from "gridplay/engines/quoridor";
import { expect } from "vitest";

export const quick = (level) => quoridorBot(level, level === "strong" ? { timeMs: 5 } : {});

export async function winsOf(bot, rival, games, options) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const seat = 1 + (seed % (options.players ?? 2));
    const seats = { 1: rival, 2: rival, 3: rival, 4: rival, [seat]: bot };
    const { state, stopped } = await playMatch(quoridor, { options, seed, seats });
    expect(stopped).toBeUndefined();
    if (state.winner === seat) wins++;
  }
  return wins;
}
