import { type BattleEvent, type BattleState, battle } from "gridplay/engines/battle";
import { type BoardLabels, commonLabels, wordEnding } from "../../board/labels.ts";
import { type RosterLabels, rosterLabels } from "./picture/words.ts";

/** Every visible and spoken string of a `BattleLog`. `event` words the lines of the log too. */
export interface BattleLabels extends BoardLabels<BattleState, BattleEvent>, RosterLabels {
  /** The name of the grid of members. */
  readonly teams: string;
  /** How to use the grid of members by keyboard, read out with it. */
  readonly teamsHelp: string;
  /** Read out with the member that acted in the turn shown. */
  readonly acted: string;
  /** The name of a cell below the end of the shorter team. */
  readonly noMember: string;
  /** The name of the health bar. */
  readonly health: string;
  /** The name of the mana bar. */
  readonly mana: string;
  /** A bar as it is read out. `name` is the label of health or of mana. */
  readonly bar: (name: string, value: number, most: number) => string;
  /** A round's number, beside the heading and in the log. */
  readonly round: (round: number) => string;
  /** The heading while the battle goes on. */
  readonly turn: (team: string) => string;
  /** The heading when a team has won. */
  readonly won: (team: string) => string;
  /** The heading when neither team has won. */
  readonly draw: string;
  /** Why the battle ended. `loser` is undefined for a draw. */
  readonly endedBy: (loser: string | undefined, round: number) => string;
  /** The heading while the teams are shown at an earlier line, counted from 1. */
  readonly moment: (line: number) => string;
  /** The log's name. */
  readonly log: string;
  /** How to use the log by keyboard, read out with it. */
  readonly logHelp: string;
  /** Stands in the log while it has no line. */
  readonly emptyLog: string;
  /** The filter's name. */
  readonly filter: string;
  /** The filter's choice that hides nothing. */
  readonly everyone: string;
  /** The button that goes back to the end of the log and to the present teams. */
  readonly latest: string;
  /** The line under the log while no line is chosen. */
  readonly tip: string;
}

export const battleLabels: BattleLabels = {
  ...commonLabels,
  ...rosterLabels,
  board: "Battle",
  event: (event) => battle.describe(event),
  teams: "Teams",
  teamsHelp: "Arrows move. Enter shows only this member's turns in the log, and Escape everyone's.",
  acted: "acted",
  noMember: "Nobody",
  health: "Health",
  mana: "Mana",
  bar: (name, value, most) => `${name} ${value} of ${most}`,
  round: (round) => `Round ${round}`,
  turn: (team) => `${team} to act`,
  won: (team) => `${team} wins`,
  draw: "Draw",
  endedBy: (loser, round) => (loser ? `Nobody is left in ${loser}` : `No winner after round ${round}`),
  moment: (line) => `Back at line ${line}`,
  log: "Log",
  logHelp: "Up and Down choose a line and show the teams at that moment. Escape goes back to the latest.",
  emptyLog: "Nothing has happened yet.",
  filter: "Show turns of",
  everyone: "Everyone",
  latest: "Latest",
  tip: "Choose a line to see the teams at that moment.",
  offBoard(outcome) {
    return wordEnding(outcome, this.won(this.team(outcome.winner === 2 ? "B" : "A")));
  },
};
