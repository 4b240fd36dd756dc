import { ensureKnownOptions } from "../../../core/contract/checks.ts";
import { consoleLog, HANDOUT_OPTIONS, type HandoutOptions, type Log } from "../../../core/contract/handout.ts";
import { checkSize, checkSquare, checkStation } from "../options.ts";
import { isOnBoard, keyOf, nextPositions, squaredDistance } from "../rules/rules.ts";
import { boardTitle, drawGameboard, emptyGameboard, putLetter } from "../text/console.ts";
import type { Position, SantaPlayer, SantaState, Sighting, Station } from "../types.ts";
import { BikeStation } from "./bike-station.ts";
import type { Player } from "./player.ts";
import { PositionMap } from "./position-map.ts";

/** A board's stations as a state holds them. */
export function stationsOf(board: Board): Station[] {
  return Array.from(board.bikeStations, ([[x, y], station]) => ({ x, y, bikes: station.bikeNumber }));
}

/** The squares and the bike stations (exercises 4 and 5). */
export class Board {
  /** The number of rows. */
  xsize: number;
  /** The number of columns. */
  ysize: number;
  /** The stations by their squares. */
  bikeStations: PositionMap<BikeStation> = new PositionMap();
  /** `gameboard[x][y]` is `-` when empty, `B` for a station, `P` for a student and `S` where Santa was last seen. */
  gameboard: string[][] = [];
  /** Where `drawBoard` prints. */
  log: Log;
  /** Who each `P` is, so that `toState` can name them. */
  readonly #drawn = new Map<number, Player>();

  constructor(xsize: number, ysize: number, options: HandoutOptions = {}) {
    ensureKnownOptions(options, HANDOUT_OPTIONS);
    checkSize(xsize, ysize);
    this.xsize = xsize;
    this.ysize = ysize;
    this.log = options.log ?? consoleLog;
    this.createGameboard();
  }

  /** Makes `gameboard` empty. */
  createGameboard(): void {
    this.gameboard = emptyGameboard(this);
  }

  /** Prints `gameboard`. */
  drawBoard(): void {
    this.log(drawGameboard(this, this.gameboard));
  }

  /** Whether a station is on the square. */
  hasBikeStation(pos: Position): boolean {
    return this.bikeStations.has(pos);
  }

  /** Puts a station on the board and returns it. Throws a `GridplayError` for a square off the board. */
  createBikeStation(x: number, y: number, numBikes: number): BikeStation {
    checkStation(this, { x, y, bikes: numBikes }, new Set());
    const station = new BikeStation(x, y, numBikes);
    this.bikeStations.set([x, y], station);
    if (this.gameboard[x]?.[y] === "-") putLetter(this.gameboard, [x, y], "B");
    return station;
  }

  /** The square of the straight-line distance. */
  getDistance(pos1: Position, pos2: Position): number {
    return squaredDistance(pos1, pos2);
  }

  /** Whether the square is on the board and has no student. */
  isFree(pos: Position): boolean {
    return isOnBoard(this, pos) && this.gameboard[pos[0]]?.[pos[1]] !== "P";
  }

  /** Takes a `P` or an `S` off a square. */
  cleanPosition(pos: Position): void {
    putLetter(this.gameboard, checkSquare(this, pos, "The position"), this.hasBikeStation(pos) ? "B" : "-");
    this.#drawn.delete(keyOf(pos));
  }

  /** Puts a `P` or an `S` on the player's square. */
  drawPlayer(player: Player): void {
    const square = checkSquare(this, player.position, `Player ${player.name}`);
    putLetter(this.gameboard, square, player.role === "santa" ? "S" : "P");
    this.#drawn.set(keyOf(square), player);
  }

  /** The free squares within one move: walks sorted by position, then rides. */
  getNextPos(playerPos: Position): Position[] {
    const terrain = {
      xsize: this.xsize,
      ysize: this.ysize,
      isFree: (position: Position) => this.isFree(position),
      bikesAt: (position: Position) => this.bikeStations.get(position)?.bikeNumber,
      stationSquares: () => this.bikeStations.keys(),
    };
    return nextPositions(terrain, playerPos);
  }

  /** The board as a state to draw: its stations, the students on it and the `S`. Nobody is to move in it. */
  toState(): SantaState {
    const players: SantaPlayer[] = [];
    let sighting: Sighting | null = null;
    for (const [x, row] of this.gameboard.entries()) {
      for (let y = row.indexOf("P"); y >= 0; y = row.indexOf("P", y + 1)) {
        const { name = "P", energy = 0 } = this.#drawn.get(keyOf([x, y])) ?? {};
        players.push({ name, role: "student", position: [x, y], energy });
      }
      if (row.includes("S")) sighting = { position: [x, row.indexOf("S")], turn: 0, wiped: false };
    }
    const noGame = { turn: 0, mover: null, studentMoved: false, winner: null, log: [], route: [] };
    return { xsize: this.xsize, ysize: this.ysize, stations: stationsOf(this), players, sighting, ...noGame };
  }

  /** The board's size, and a line for each station. */
  toString(): string {
    return [boardTitle(this), ...this.bikeStations.values()].join("\n");
  }
}
