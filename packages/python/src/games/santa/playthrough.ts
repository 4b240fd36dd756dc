import { messageOf } from "gridplay/engines";
import { type Position, type Station, santa } from "gridplay/engines/santa";
import { repr, santaPicture } from "#check";
import { samePosition } from "#engines";
import type { Step } from "../../runner/jobs.ts";
import { outputOf, type Playthrough, problemOf } from "../../worker/playthrough.ts";

/** What `Chase` of gridplay_watch.py notes of a step. */
interface Noted {
  readonly call: string;
  readonly printed: string;
  readonly scene: {
    readonly size: Position;
    readonly stations: readonly Station[];
    readonly players: readonly { readonly name: string; readonly at: Position; readonly energy: number }[];
    readonly seen: Position;
    readonly turn: number;
  };
}

const ENDINGS: Readonly<Record<string, string>> = {
  1: "play returned 1: Santa is caught",
  0: "play returned 0: Santa has won",
  Ellipsis: "The game goes on. Only its start is shown",
};

function stepOf({ call, printed, scene }: Noted, earlier: Noted | undefined): Step {
  const { players, turn } = scene;
  const arrows = players.flatMap(({ at }, index) => {
    const from = earlier?.scene.players[index]?.at;
    return from && !samePosition(from, at) ? { from, to: at } : [];
  });
  const energies = players.map(({ name, energy }) => `${name} ${energy}`).join(", ");
  try {
    const { state, annotations } = santaPicture(
      { ...scene, students: players.slice(0, -1), santa: players.at(-1) },
      { arrows },
    )();
    return { call, printed, state, annotations, caption: `Turn ${turn}. Energy: ${energies}` };
  } catch (thrown) {
    return { call, printed, problem: { message: `After ${call} the game cannot be drawn. ${messageOf(thrown)}` } };
  }
}

/** The student's `play` on one of the handout's boards, a step for each call that it makes. */
export const playthrough: Playthrough = {
  needs: ["load_from_file", "Game.__init__", "Game.change_turn", "Game.move_player", "Game.play"],
  checkState: santa.checkState,
  async *steps(python, { seed, choice }) {
    await python.ask(`import random, gridplay_watch; random.seed(${seed})`);
    const loading = await python.ask(`g = load_from_file(${repr(choice)})`);
    await python.ask("chase = gridplay_watch.Chase(g)", "Using the Game that load_from_file returned");
    const result = await python.try({ source: "chase.play()" });
    const noted = await python.look<Noted[]>("chase.steps()");
    const steps = noted.map((each, index) => stepOf(each, noted[index - 1]));
    const [first] = steps;
    if (first) steps[0] = { ...first, printed: outputOf(loading) + first.printed };
    const last = steps.pop() ?? { call: "g.play()" };
    yield* steps;
    const caption = result.error ? last.caption : (ENDINGS[`${result.value}`] ?? `play returned ${result.value}`);
    yield { ...last, caption, problem: problemOf("g.play()", result) ?? last.problem };
  },
};
