import { type GameRecord, playMatch } from "gridplay/engines";
import {
  type BotCleanOptions,
  type BotCleanState,
  bestScore,
  botclean,
  botcleanBot,
  formatInput,
} from "gridplay/engines/botclean";
import { type GathererOptions, gatherer, gathererBot } from "gridplay/engines/gatherer";
import { lineProtocol, type Protocol, processPerMove } from "./protocol.ts";

/** How a game is judged. */
export interface Customs {
  readonly protocol: Protocol;
  /** The best score on a game's seed, given the user's options. */
  best(record: GameRecord, options: object): Promise<number | null>;
  /** The best mean over all seeds. */
  bestExpected(options: object): number | null;
}

const USUAL: Customs = { protocol: lineProtocol, best: async () => null, bestExpected: () => null };

const BOTCLEAN: Customs = {
  protocol: processPerMove((view) => formatInput(view as BotCleanState)),
  async best(record, options) {
    const resolved = record.options as BotCleanOptions;
    if (resolved.variant !== "stochastic") return bestScore(resolved);
    // A seed drops the same dirt for every bot, one cell at a time, so going straight to each is the best there is.
    const { state } = await playMatch(botclean, { options, seed: record.seed, seats: { 1: botcleanBot("nearest") } });
    return botclean.score(state);
  },
  bestExpected: bestScore,
};

const GATHERER: Customs = {
  ...USUAL,
  async best(record) {
    const options = record.options as GathererOptions;
    const { lastTick, generators } = gatherer.start(options);
    if (lastTick !== null || generators.some(({ rate }) => rate > 0)) return null;
    // With no clock and nothing new, a search collects all that can be reached.
    const { state, stopped } = await playMatch(gatherer, { options, seats: { 1: gathererBot("astar") } });
    return stopped ? null : gatherer.score(state);
  },
};

const CUSTOMS: ReadonlyMap<string, Customs> = new Map([
  [botclean.id, BOTCLEAN],
  [gatherer.id, GATHERER],
]);

/** A game needs no entry here: it then speaks the line protocol and has no known best score. */
export function customsOf(game: string): Customs {
  return CUSTOMS.get(game) ?? USUAL;
}
