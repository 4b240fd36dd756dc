export { board1, board2, board3 } from "./boards.ts";
export { type SantaBotName, santaBot, santaBotNames } from "./bots/by-name.ts";
export { type Chance, santaChances } from "./bots/chances.ts";
export { evasiveBot } from "./bots/evasive.ts";
export { greedyBot } from "./bots/greedy.ts";
export { randomBot } from "./bots/random.ts";
export { trackerBot } from "./bots/tracker.ts";
export { type Clue, santaClues } from "./clues.ts";
export { santa } from "./engine.ts";
export { parseBoardFile } from "./format.ts";
export { BikeStation } from "./handout/bike-station.ts";
export { Board } from "./handout/board.ts";
export { Game, type GameOptions } from "./handout/game.ts";
export { loadFromText } from "./handout/load.ts";
export { Player } from "./handout/player.ts";
export type { PositionMap } from "./handout/position-map.ts";
export {
  isOnBoard,
  SANTA,
  SIGHTING_GAP,
  STUDENTS,
  samePosition,
  startingEnergy,
  travelBetween,
  turnsToSighting,
} from "./rules.ts";
export { stationAt } from "./terrain.ts";
export { formatSquare } from "./text.ts";
export type {
  BoardFile,
  Position,
  Role,
  SantaAction,
  SantaEvent,
  SantaOptions,
  SantaPlayer,
  SantaState,
  Sighting,
  Station,
  Travel,
} from "./types.ts";
