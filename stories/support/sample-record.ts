import { createMatch, createRandom, type Engine, GridplayError, type MatchSetup } from "gridplay/engines";

export const SAMPLE_STEPS = 12;

/** The record of a few random legal moves. There is none for a bad set-up, whose fault the board then shows. */
export function sampleRecord<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  setup: MatchSetup<Options, State, Action>,
): object | undefined {
  try {
    const match = createMatch(engine, setup);
    const random = createRandom(setup.seed ?? 0);
    while (match.step < SAMPLE_STEPS && engine.toAct(match.state)) {
      match.play(engine.toAct(match.state) === "chance" ? match.roll() : random.choice(engine.actions(match.state)));
    }
    return match.record();
  } catch (error) {
    if (error instanceof GridplayError) return undefined;
    throw error;
  }
}
