import { ensure, isInteger, isObject, quote } from "../contract/checks.ts";
import type { Outcome } from "../contract/engine.ts";

/**
 * A stored game, which opens in every later release. It replays from its actions alone, so a changed bot or generator
 * cannot alter it. It holds the game's secrets, and no bot's reasons.
 */
export interface GameRecord<Options = unknown, Action = unknown, State = unknown> {
  /** A higher format is refused with the code `newer-format`. */
  readonly format: 1;
  /** The engine's `id`. */
  readonly game: string;
  /** The options, resolved: the random set-up is in them. */
  readonly options: Options;
  /** Lets a reloaded game go on as it would have. Without it, the game goes on from seed 0. */
  readonly seed?: number;
  /** How many 32-bit words of the seed's stream the set-up used, if any. Chance goes on from there. */
  readonly drawn?: number;
  /** The first state, for a game that was played on from a state instead of from its options. */
  readonly start?: State;
  /** Every action in order, chance's too. */
  readonly actions: readonly Action[];
  /**
   * How the game ended after the last action, if it did so off the board. A value with no `winner` or `reason` is kept, and
   * ends nothing.
   */
  readonly outcome?: Outcome;
}

const FORMAT = 1;
// Far above what any set-up draws, and few enough to skip over at once.
const MOST_DRAWN = 1e8;

/** Checks a record's envelope. Its options and actions are for the engine to judge. */
export function checkRecord(record: unknown): asserts record is GameRecord {
  const { format, game, options, seed = 0, drawn = 0, actions } = Object(record) as Record<string, unknown>;
  ensure(
    !isInteger(format, FORMAT + 1, Infinity),
    "newer-format",
    `The record has format ${quote(format)}, which needs a newer gridplay.`,
  );
  const fields = {
    format: format === FORMAT,
    game: typeof game === "string",
    options: isObject(options),
    seed: Number.isSafeInteger(seed),
    drawn: isInteger(drawn, 0, MOST_DRAWN),
    actions: Array.isArray(actions),
  };
  for (const [name, isSound] of Object.entries(fields)) {
    ensure(isSound, "bad-record", `The record has no valid ${quote(name)}.`);
  }
}
