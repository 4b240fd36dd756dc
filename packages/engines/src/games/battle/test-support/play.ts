import { createMatch } from "../../../core/index.ts";
import { battle } from "../index.ts";

/** One turn of a team's member, with every draw at 0. */
export function turn(options, { engine = battle, picks = [0], actor = 0 } = {}) {
  const result = engine.apply(engine.start(options), { actor, picks });
  if (!result.ok) throw new Error(result.message);
  return { ...result, ...result.state.teams, lines: result.events.map(engine.describe) };
}

export function playOut(options, seed = 1, engine = battle) {
  const match = createMatch(engine, { options, seed });
  while (engine.toAct(match.state)) {
    const result = match.play(match.roll());
    if (!result.ok) throw new Error(result.message);
  }
  return match;
}
