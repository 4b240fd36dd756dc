import type { BattleState, MemberSpec } from "gridplay/engines/battle";
import { Board, Controlled } from "gridplay/react/battle";
import { type Example, printsInOrder } from "#check";
import { cellsOf, examplesFor } from "../../console/examples.ts";
import type { ConsoleExample, GameView } from "../../game-view.ts";

const TURN = "print('Team A member', hero, 'acts.')\nhero.act(game.team_a, game.team_b)";

function memberIn(spec: MemberSpec): string {
  if (typeof spec === "string") return spec;
  return `{${Object.entries(spec)
    .map(([key, value]) => `'${key}': ${value}`)
    .join(", ")}}`;
}

/** The handout only says who is there, and that the first of team A takes its turn. */
function withTeams(example: Example): Partial<ConsoleExample> {
  const { teamA, teamB } = example.given as Record<"teamA" | "teamB", readonly MemberSpec[]>;
  const [listA, listB] = [teamA, teamB].map((team) => `[${team.map(memberIn).join(", ")}]`);
  const setUp = [
    `from engine import Game\ngame = Game(team_a=${listA}, team_b=${listB})`,
    "hero = game.team_a.get_all_alive()[0]",
  ];
  return {
    cells: [...setUp.map((source) => ({ source })), ...cellsOf(example).map((cell) => ({ ...cell, source: TURN }))],
  };
}

export const gameView: GameView = {
  Board: ({ state, annotations }) => (
    <Controlled state={state as BattleState} annotations={annotations}>
      <Board />
    </Controlled>
  ),
  intro: "Two teams are bought from the classes that you have written so far, and fight.",
  delayMs: 900,
  examples: () => examplesFor("battle", withTeams),
  printsAlike: (printed, expected) => printsInOrder(printed, expected.split("\n")),
};
