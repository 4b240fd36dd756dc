export { board1, board2, board3 } from "./boards.ts";
export { type SantaBotName, santaBot } from "./bots/by-name.ts";
export { type Chance, santaChances } from "./bots/chances.ts";
export { evasiveSanta } from "./bots/evasive.ts";
export { greedyStudents } from "./bots/greedy.ts";
export { randomSanta } from "./bots/random.ts";
export { trackerStudents } from "./bots/tracker.ts";
export { type Clue, santaClues } from "./clues.ts";
export { santa } from "./engine.ts";
export { parseBoardFile } from "./format.ts";
export { BikeStation } from "./handout/bike-station.ts";
export { Board } from "./handout/board.ts";
export { Game, type GameOptions } from "./handout/game.ts";
export { loadFromText } from "./handout/load.ts";
export { Player } from "./handout/player.ts";
export type { PositionMap } from "./handout/position-map.ts";
export { santaKit } from "./kit.ts";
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
export { formatPosition } from "./text.ts";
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
