import type { Engine } from "../contract/engine.ts";
import { warnOfUnknownKeys } from "../contract/unknown-keys.ts";
import { type Match, type MatchSetup, openMatch } from "./match.ts";

export const SETUP_KEYS: readonly string[] = ["options", "seed", "defaultState", "actions", "record"];

/** Warns of each key of a set-up that is not `known`. The likeliest slip is one of the game's options, outside `options`. */
export function warnOfSetup(
  caller: string,
  setup: object,
  known: readonly string[],
  match: { record(step: number): { readonly options: unknown } },
): void {
  warnOfUnknownKeys(caller, setup, known, () => Object.keys(match.record(0).options as object));
}

/** Starts a match. Throws a `GridplayError` for bad options, a bad state or a bad record. */
export function createMatch<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  setup: MatchSetup<Options, State, Action> = {},
): Match<Options, State, Action, Event> {
  const match = openMatch(engine, setup);
  warnOfSetup("createMatch", setup, SETUP_KEYS, match);
  return match;
}
