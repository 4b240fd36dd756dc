import { ensure, ensureInteger, isObject, quote } from "./checks.ts";

/** A stored game. It holds the game's secrets too, and opens in every later release. */
export interface GameRecord<Options = unknown, Action = unknown, State = unknown> {
  readonly format: 1;
  /** The engine's `id`. */
  readonly game: string;
  /** The options, resolved: the random set-up is in them. */
  readonly options: Options;
  /** Lets a reloaded game go on as it would have. */
  readonly seed?: number;
  /** How many 32-bit words of the seed's stream the set-up used, if any. Chance goes on from there. */
  readonly drawn?: number;
  /** The first state, for a game that was played on from a state instead of from its options. */
  readonly start?: State;
  /** Every action in order, chance's too. */
  readonly actions: readonly Action[];
}

const FORMAT = 1;
// Far above what any set-up draws, and few enough to skip over at once.
const MOST_DRAWN = 1e8;

/** Checks a record's envelope. Its options and actions are for the engine to judge. */
export function checkRecord(record: unknown): asserts record is GameRecord {
  const code = "bad-record";
  ensure(isObject(record) && "format" in record, code, 'This is not a record: it has no "format".');
  const { format, game, options, seed = 0, drawn = 0, actions } = record;
  ensure(
    format === FORMAT,
    typeof format === "number" && format > FORMAT ? "newer-format" : code,
    `The record has format ${quote(format)}, and this gridplay reads format ${FORMAT}. A newer format needs a newer gridplay.`,
  );
  ensure(typeof game === "string", code, 'The record names no "game".');
  ensure(isObject(options), code, 'The record has no "options" object.');
  ensure(Array.isArray(actions), code, 'The record has no "actions" list.');
  ensure(Number.isSafeInteger(seed), code, `The record's "seed" must be a whole number, not ${quote(seed)}.`);
  ensureInteger(drawn, '"drawn"', 0, MOST_DRAWN, code);
}
