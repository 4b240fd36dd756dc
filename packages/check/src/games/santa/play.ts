import { type Position, SIGHTING_GAP, santa } from "gridplay/engines/santa";
import { type Desk, inPart, type RuleText, type RuleWithTrials } from "../../rules/exercise.ts";
import { repr } from "../../rules/literals.ts";
import type { Trial } from "../../rules/trial.ts";
import { BOARD_FILES } from "./board-files.ts";
import { type Figure, isAmong, makeGame, type Scene } from "./scenes.ts";
import { comparableLines } from "./wording.ts";

const needs = ["Game.__init__", "Game.play"];
const DEFAULT_GAMES = 12;
const size: Position = [7, 7];

const student = (at: Position, energy?: number): Figure => ({ at, energy });

/** Santa has no energy in most of these, and each student has one nearest square, so chance has no say. */
const resting = (at: Position): Figure => ({ at, energy: 0 });

const CATCH_IN_ONE: Scene = { size, students: [student([1, 2])], santa: resting([1, 3]) };
const CATCH_IN_THREE: Scene = { size, students: [student([7, 7], 0), student([2, 1])], santa: resting([2, 4]) };
const ESCAPE_IN_THREE: Scene = { size, students: [student([1, 1], 2)], santa: resting([1, 7]) };

/** One student steps on the old sighting in turn 1, and the other makes the catch in turn 2. It needs no escape to end. */
const PAST_THE_SIGHTING: Scene = {
  size,
  students: [student([1, 1], 1), student([1, 5])],
  santa: resting([1, 3]),
  seen: [1, 2],
};

/** A game, how it must end, and what it means if it ends in its first turn instead. */
type Ending = readonly [scene: Scene, result: 0 | 1, turn: number, ifAtOnce?: string];

function endingRule(id: string, title: string, points: number, endings: readonly Ending[]): RuleText {
  return {
    id,
    title,
    points,
    needs,
    async examine({ trial }) {
      for (const [scene, result, turn, ifAtOnce] of endings) {
        const session = makeGame(trial(), scene);
        const { data, value } = await session.ask("g.play()");
        // In Python, True equals 1.
        if (data === null || Number(data) !== result || typeof data === "string") {
          session.failValue("g.play()", value, repr(result));
        }
        await session.returns("g.turn", turn, (actual) => (actual === 1 ? ifAtOnce : undefined));
      }
    },
  };
}

/** Plays a scene. Returns the session and the lines that it printed. */
async function played({ trial }: Desk, scene: Scene): Promise<{ session: Trial; lines: string[] }> {
  const session = makeGame(trial(), scene);
  const { printed } = await session.ask("g.play()");
  return { session, lines: comparableLines(printed) };
}

/** What must hold at the end of any game. */
async function examineWholeGame(trial: Trial): Promise<void> {
  const { data, value } = await trial.ask("g.play()");
  const [squares, turn] = await trial.peek<[Position[], number]>("[p.position for p in g.players], g.turn");
  const isCaught = isAmong(squares.slice(0, -1), squares.at(-1));
  // From the first sighting on, the handout's own flaw can let Santa walk onto a student who is not drawn (S3).
  if (Number(data) === Number(isCaught) || (isCaught && data === 0 && turn >= SIGHTING_GAP)) return;
  const ending = isCaught ? "with a student on Santa's square" : "with Santa free";
  trial.fail(`g.play() returned ${value} ${ending}: the players are on ${squares.map(repr).join(", ")}.`);
}

export const PLAY_RULES: readonly RuleWithTrials[] = inPart("Exercise 9", [
  endingRule("play-catch", "play goes on turn by turn, and returns 1 when a student moves onto Santa's square.", 3, [
    [CATCH_IN_ONE, 1, 1],
    [CATCH_IN_THREE, 1, 3],
    [{ size, students: [student([2, 1], 3), student([7, 7], 0)], santa: resting([2, 4]) }, 1, 3],
    [{ size, students: [student([2, 1], 9)], santa: resting([2, 7]) }, 1, 6],
  ]),
  endingRule("play-true-square", "A catch is made on Santa's true square, and not where he was last seen.", 2, [
    [PAST_THE_SIGHTING, 1, 2, "The game seems to end when a student reaches the square where Santa was last seen."],
    [{ size, students: [student([1, 1])], santa: resting([1, 3]), seen: [1, 6] }, 1, 2],
  ]),
  endingRule("play-escape", "play returns 0 after the first turn in which no student has moved.", 3, [
    [{ size, students: [student([1, 1], 0)], santa: { at: [5, 5], energy: 9 } }, 0, 1],
    [ESCAPE_IN_THREE, 0, 3],
    [{ size, students: [student([7, 7], 2)], santa: resting([7, 1]) }, 0, 3],
    [{ size, students: [student([1, 1], 1), student([1, 2], 3)], santa: resting([7, 7]) }, 0, 4],
    [{ size, students: [student([1, 2], 3), student([1, 1], 1)], santa: resting([7, 7]) }, 0, 4],
  ]),
  {
    id: "play-order",
    title: "In each turn the players move once, in the order of the list, until Santa is caught.",
    points: 2,
    needs,
    async examine(desk) {
      const students = [student([1, 1], 2), student([1, 3], 2)];
      const { session, lines } = await played(desk, { size, students, santa: { at: [7, 7], energy: 2 } });
      const movers = lines.flatMap((line) => /^Player (\w+) (?:walk|took)/.exec(line)?.[1] ?? []).join(", ");
      const expected = "Mia, Oscar, Nick, Mia, Oscar, Nick";
      // A move that is worded otherwise has cost its own rule.
      if (movers && movers !== expected)
        session.fail(`In g.play() the moves are by ${movers}, and should be by ${expected}.`);
      await session.returns("g.players[-1].energy", 0);
      const caught = await played(desk, { size, students: [student([1, 2]), student([6, 6])], santa: { at: [1, 3] } });
      const isOver = (): string => "The game ends with the catch. Nobody moves after it.";
      await caught.session.returns("g.players[1].position", [6, 6], isOver);
      await caught.session.returns("g.players[2].position", [1, 3], isOver);
    },
  },
  {
    id: "play-whole-games",
    title: "On the three boards, play ends, and returns 1 exactly when Santa is caught.",
    points: 2,
    needs: [...needs, "load_from_file"],
    async examine({ trial, seed, games = DEFAULT_GAMES }) {
      const names = Object.keys(BOARD_FILES).reverse();
      for (let game = 0; game < games; game++) {
        const name = names[game % names.length] as string;
        await examineWholeGame(
          trial().do(`import random; random.seed(${seed + game})`, `g = load_from_file(${repr(name)})`),
        );
      }
    },
  },
  {
    id: "play-progress",
    title: "play draws the board, and prints the number of each turn.",
    points: 1,
    needs,
    async examine(desk) {
      const { session, lines } = await played(desk, CATCH_IN_THREE);
      const turns = lines.flatMap((line) => /^\W*turn\D*(\d+)\W*$/i.exec(line)?.[1] ?? []).join(", ");
      if (turns !== "1, 2, 3")
        session.fail(
          `g.play() prints ${turns ? `the turns ${turns}` : "no turn"}, and should print Turn: 1 to Turn: 3.`,
        );
      const boards = lines.filter((line) => /^[-BPS]{7}$/.test(line)).length / size[0];
      if (boards < 3) session.fail(`g.play() draws ${boards} of the boards of its 3 turns.`);
    },
  },
  {
    id: "play-ending",
    title: "play ends by printing who has won, as the examples do.",
    points: 1,
    needs,
    async examine(desk) {
      const endings = [
        [CATCH_IN_THREE, santa.describe({ type: "catch", player: 1, name: "Oscar", at: [2, 4] })],
        [ESCAPE_IN_THREE, santa.describe({ type: "escape" })],
      ] as const;
      const loosely = (line: string): string => line.toLowerCase().replace(/[\s.,!]/g, "");
      for (const [scene, ending] of endings) {
        const { session, lines } = await played(desk, scene);
        const said = lines.filter((line) => !/^([-BPS]+$|Board of size|Turn|Player )/.test(line));
        if (!lines.map(loosely).includes(loosely(ending)))
          session.failPrinted("At its end, g.play()", said.join("\n"), ending);
      }
    },
  },
]);
