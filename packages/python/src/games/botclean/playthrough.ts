import { createRandom } from "gridplay/engines";
import {
  type BotCleanState,
  type BotCleanVariant,
  botclean,
  formatInput,
  inputOf,
  MOVE_LIMIT,
} from "gridplay/engines/botclean";
import { ANY_MOVE, causeOfBadMove, causeOfNoMove, moveIn } from "#check";
import { counted } from "#engines";
import { outputOf, type Playthrough, problemOf } from "../../worker/playthrough.ts";

const standing = (state: BotCleanState): string =>
  `${counted(state.cleaned.length, "cell")} cleaned in ${counted(state.moves, "move")}`;

/** One game as the judge plays it. A step shows the grid that the bot was given, and what it printed for that. */
export const playthrough: Playthrough = {
  needs: [],
  checkState: botclean.checkState,
  async *steps(python, { seed, choice }) {
    const random = createRandom(seed);
    let state = botclean.start({ variant: choice as BotCleanVariant }, random);
    while (!botclean.outcome(state)) {
      const view = botclean.view(state, 1);
      const result = await python.try({
        source: "",
        input: `${formatInput(view)}\n`,
        seed: seed * MOVE_LIMIT + state.moves,
      });
      const move = moveIn(result.printed);
      const { row, col } = inputOf(view);
      const step = {
        call: `nextMove(${row}, ${col}, …)`,
        result: move && `${move}`,
        printed: outputOf(result),
        state: view,
        caption: standing(state),
      };
      const crash = problemOf("The bot", result);
      if (crash || !move) {
        const { printed } = result;
        const noMove = {
          message: "The bot printed no move.",
          cause: causeOfNoMove(printed),
          expected: ANY_MOVE,
          actual: printed.trim().split("\n")[0],
        };
        yield { ...step, problem: crash ?? noMove };
        return;
      }
      const played = botclean.apply(state, move);
      if (!played.ok) {
        yield { ...step, problem: { message: played.message, cause: causeOfBadMove(view, move) } };
        return;
      }
      const arrows = move === "CLEAN" ? [] : [{ from: state.bot, to: played.state.bot }];
      yield { ...step, annotations: { arrows } };
      state = played.state;
      const dirtied =
        botclean.toAct(state) === "chance" ? botclean.apply(state, botclean.roll(state, random)) : undefined;
      if (dirtied?.ok) state = dirtied.state;
    }
    yield { call: "# the game is over", state, caption: `${standing(state)}. Score: ${botclean.score(state)}` };
  },
};
