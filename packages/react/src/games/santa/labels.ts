import type { Seat } from "gridplay/engines";
import {
  type Clue,
  type Position,
  SANTA,
  type SantaEvent,
  type SantaPlayer,
  type SantaState,
  santaClues,
} from "gridplay/engines/santa";
import { counted, formatSquare } from "#engines";
import { type BoardLabels, commonLabels, wordEnding } from "../../board/labels.ts";
import { type SpotFacts, wordChance } from "./picture/survey.ts";

/** All that a square's name can tell. */
export interface SantaSquareFacts extends SpotFacts {
  /** The names of those who are seen on it: two after a catch. */
  readonly players: readonly string[];
}

/** Every visible and spoken string of a `SantaMap`. */
export interface SantaLabels extends BoardLabels<SantaState, SantaEvent> {
  /** A player's name. */
  readonly player: (player: SantaPlayer) => string;
  /** The playing area's name. */
  readonly grid: string;
  /** How to play by keyboard, read out with the grid. */
  readonly help: string;
  /** How to play, shown until the first move. */
  readonly tip: string;
  /** A square's name. */
  readonly square: (facts: SantaSquareFacts) => string;
  /** A probability, as written on the heat map. */
  readonly chance: (probability: number) => string;
  /** The heading of a board with no game on it. */
  readonly size: (rows: number, columns: number) => string;
  /** The heading while the game goes on. */
  readonly turn: (player: string) => string;
  /** The heading when the students have won. */
  readonly caught: (student: string) => string;
  /** The heading when Santa has won. */
  readonly escaped: string;
  /** The turn's number, beside the heading. */
  readonly turnNumber: (turn: number) => string;
  /** Says when Santa is next seen. `turns` is 1 if that is at the start of the next turn. */
  readonly nextSighting: (turns: number) => string;
  /** Says where Santa was last seen. `turn` is 0 for his starting square. */
  readonly lastSeen: (position: Position, turn: number) => string;
  /** The name of the list of Santa's moves since the last sighting. */
  readonly clues: string;
  /** One of Santa's moves since the last sighting. */
  readonly clue: (clue: Clue) => string;
  /** Santa's whole route, shown at the end. */
  readonly route: (squares: readonly Position[]) => string;
  /** The name of the list of moves, which `event` words. */
  readonly moves: string;
  /** The name of the list of players. */
  readonly players: string;
  /** The line under a player's name. */
  readonly energy: (energy: number) => string;
  /** Stands for the players who do not fit in the list. */
  readonly morePlayers: (count: number) => string;
  /** The part of a large board that is shown, from its top left square to its bottom right one. */
  readonly window: (first: Position, last: Position) => string;
  /** A button that moves the window over a large board. */
  readonly pan: (direction: "up" | "down" | "left" | "right") => string;
  /** The button that brings the window back to the play. */
  readonly findMover: string;
  /** The button that brings the window to the last sighting. */
  readonly findSighting: string;
  /** A button for a ride to a station outside the window. */
  readonly rideTo: (station: Position) => string;
  /** Covers the board before Santa's move, where two people share a screen. */
  readonly handOver: string;
  /** The button that lifts the curtain before Santa's move. */
  readonly reveal: string;
  /** Covers the board after Santa's move, where two people share a screen. */
  readonly handBack: string;
  /** The button that lifts the curtain after Santa's move. */
  readonly takeBack: string;
  /** A seat's side, beside the app's name for it. */
  readonly side: (seat: Seat) => string;
}

function wordEvent(event: SantaEvent, state: SantaState): string {
  switch (event.type) {
    case "student-move":
      return `${event.name} ${event.by === "walk" ? "walked" : "rode"} to ${formatSquare(event.to)}.`;
    case "santa-walk":
      return "Santa walked.";
    case "santa-ride":
      return `Santa rode from ${formatSquare(event.from)} to ${formatSquare(event.to)}.`;
    case "catch":
      return `${event.name} caught Santa at ${formatSquare(event.at)}. The students win.`;
    case "escape":
      return "The students cannot move. Santa wins.";
    case "turn": {
      const hasStayed = santaClues(state).some(({ turn, by }) => turn === event.turn - 1 && by === "stay");
      const seen = event.sighting ? ` Santa is seen at ${formatSquare(event.sighting)}.` : "";
      return `${hasStayed ? "Santa could not move. " : ""}Turn ${event.turn}.${seen}`;
    }
  }
}

export const santaLabels: SantaLabels = {
  ...commonLabels,
  board: "Catch Santa",
  event: wordEvent,
  player: ({ name, role }) => (role === "santa" && name.toLowerCase() !== "santa" ? `${name} (Santa)` : name),
  grid: "Squares",
  help: "Arrows move the cursor. Enter walks or rides to its square.",
  tip: "Catch Santa before your energy is gone. Choose a dot to walk, or a station to ride.",
  square({ position, players, hasMover, bikes, isSighting, chance, move }) {
    return [
      formatSquare(position),
      players.join(" and ") + (hasMover ? " to move" : ""),
      bikes !== undefined && `station with ${counted(bikes, "bike")}`,
      isSighting && "Santa last seen here",
      chance !== undefined && `chance ${this.chance(chance)}`,
      move && `${move} here`,
    ]
      .filter(Boolean)
      .join(", ");
  },
  chance: wordChance,
  size: (rows, columns) => `Board of ${rows} by ${columns}`,
  turn: (player) => `${player} to move`,
  caught: (student) => `${student} caught Santa`,
  escaped: "Santa got away",
  turnNumber: (turn) => `Turn ${turn}`,
  nextSighting: (turns) => (turns === 1 ? "Sighting next turn" : `Sighting in ${turns} turns`),
  lastSeen: (position, turn) => `Last seen at ${formatSquare(position)}${turn ? ` in turn ${turn}` : ""}`,
  clues: "Santa's moves since then",
  clue(clue) {
    if (clue.by === "ride") return `rode to ${formatSquare(clue.to)}`;
    return clue.by === "walk" ? "walked" : "stayed";
  },
  route: (squares) =>
    `Santa's route: ${squares.map((square) => formatSquare(square).replace(" ", "\u00a0")).join(" → ")}`,
  moves: "Moves",
  players: "Players",
  energy: (energy) => `Energy ${energy}`,
  morePlayers: (count) => `and ${counted(count, "more student")}`,
  window: ([top, left], [bottom, right]) => `Rows ${top} to ${bottom}, columns ${left} to ${right}`,
  pan: (direction) => `Look ${direction}`,
  findMover: "Back to the play",
  findSighting: "Go to the last sighting",
  rideTo: (station) => `Ride to ${formatSquare(station)}`,
  handOver: "Santa's turn. Students, look away.",
  reveal: "Show where Santa is",
  handBack: "Santa is hidden. Call the students back.",
  takeBack: "Go on as the students",
  side: (seat) => (seat === SANTA ? "Santa" : "Students"),
  offBoard: (outcome) => wordEnding(outcome, outcome.winner === SANTA ? "Santa wins" : "The students win"),
};
