import { createRandom, type Engine, type GameRecord } from "gridplay/engines";
import { attempt, isSame } from "#react";

type Options = Readonly<Record<string, unknown>>;

/**
 * A record's options without what chance drew for them, so that a new game has the same set-up and new places.
 * A record does not say what was drawn. But an option was, if the record's seed gives it again when it is left out, or
 * when only a count stands for its list.
 */
export function undrawnOptions(engine: Engine<unknown, unknown, unknown, unknown>, record: GameRecord): Options {
  const { seed, drawn } = record;
  let options = record.options as Options;
  if (seed === undefined || !drawn) return options;

  function givesTheSame(candidate: Options): boolean {
    const resolved = attempt(() => engine.resolve(candidate, createRandom(seed as number)));
    return "value" in resolved && isSame(resolved.value, record.options);
  }

  // A later draw only comes out the same once those before it are left out too.
  for (let before: Options | undefined; before !== options; ) {
    before = options;
    for (const name of Object.keys(options)) {
      const { [name]: value, ...others } = options;
      const candidates = Array.isArray(value) ? [others, { ...others, [name]: value.length }] : [others];
      options = candidates.find(givesTheSame) ?? options;
    }
  }
  return options;
}
