import { ensureKnownOptions } from "../../../core/contract/checks.ts";
import { consoleLog, type HandoutOptions, type Log } from "../../../core/contract/handout.ts";
import { createRandom, type Random } from "../../../core/random/random.ts";
import { checkNames, checkStations, placePlayers } from "../options.ts";
import {
  isSightingTurn,
  moveEvent,
  nearestMove,
  roleAt,
  STUDENTS,
  samePosition,
  startingEnergy,
} from "../rules/rules.ts";
import { passTo } from "../rules/turns.ts";
import { describe, drawGameboard } from "../text/console.ts";
import type { Position, SantaEvent, SantaState } from "../types.ts";
import { type Board, stationsOf } from "./board.ts";
import { Player } from "./player.ts";

/** The trailing argument of `Game` and of the loaders. */
export interface GameOptions extends HandoutOptions {
  /** The starting square of each player (S12). By default they are drawn from `random`. */
  readonly starts?: readonly Position[];
}

const STATE_RULE = "-------------game state-------------";

const copy = ([x, y]: Position): Position => [x, y];

/**
 * Greedy students against a random Santa (exercises 6, 8 and 9). Starting squares come from `random.randint`, x then y.
 * Santa's moves come from `random.choice`, so a `choice` of your own scripts his route. A match with the same seed has the
 * same starting squares. Its Santa moves differently, since a bot has its own generator.
 */
export class Game {
  /** The board that it is played on. */
  board: Board;
  /** The students in the order of play, then Santa. */
  players: Player[];
  /** The turn in play; 0 before the first. */
  turn = 0;
  /** Where Santa was last seen. */
  lastXPos: Position;
  readonly #log: Log;
  readonly #random: Random;

  // The handout needs none of the rest. It is what `toState` needs to hand a game over in the middle of a turn.
  readonly #events: SantaEvent[] = [];
  readonly #route: Position[];
  #sightingTurn = 0;
  #nextMover: number;
  #studentMoved = true;

  /** Throws a `GridplayError`, and leaves the board as it was, if the players make no game on it (S9). */
  constructor(board: Board, playerNames: readonly string[], options: GameOptions = {}) {
    ensureKnownOptions(options, ["log", "random", "starts"]);
    checkStations(board, stationsOf(board));
    const names = checkNames(playerNames, board.xsize * board.ysize - board.toState().players.length);
    this.#random = options.random ?? createRandom();
    const starts = placePlayers(board, names.length, options.starts, this.#random, (square) => board.isFree(square));
    const log = options.log ?? board.log;
    if (board.log === consoleLog) board.log = log;
    this.#log = log;
    this.board = board;
    this.players = starts.map(([x, y], index) => {
      const role = roleAt(index, names.length);
      return new Player(names[index] as string, x, y, role, startingEnergy(board, role, names.length), { log });
    });
    for (const player of this.players) board.drawPlayer(player);
    this.lastXPos = copy(this.#santa.position);
    this.#route = [copy(this.lastXPos)];
    this.#nextMover = names.length;
  }

  get #santa(): Player {
    return this.players.at(-1) as Player;
  }

  /** Prints every player, Santa's true square included. */
  printGameState(): void {
    this.#log(STATE_RULE);
    for (const player of this.players) this.#log(`${player}`);
    this.#log(`${STATE_RULE}\n`);
  }

  /** Begins the next turn. Every fifth moves the `S` to Santa's square. */
  changeTurn(): void {
    this.turn++;
    this.#nextMover = 0;
    this.#studentMoved = false;
    const isSeen = isSightingTurn(this.turn) && !this.#catch();
    if (isSeen) {
      // A student who stands on the old sighting stays on the board (S3).
      if (this.board.isFree(this.lastXPos)) this.board.cleanPosition(this.lastXPos);
      this.board.drawPlayer(this.#santa);
      this.lastXPos = copy(this.#santa.position);
      this.#sightingTurn = this.turn;
    }
    this.#events.push({ type: "turn", turn: this.turn, sighting: isSeen ? copy(this.lastXPos) : null });
  }

  /**
   * Moves a student towards `lastXPos`, or Santa to `random.choice` of his squares. Returns the player's square,
   * which is the old one if there was no move.
   */
  movePlayer(currPlayer: Player): Position {
    const { board } = this;
    const from = copy(currPlayer.position);
    // Trying first the one who is due keeps a turn linear in the number of players.
    const index = this.players[this.#nextMover] === currPlayer ? this.#nextMover : this.players.indexOf(currPlayer);
    const moves = board.getNextPos(from).filter(([x, y]) => currPlayer.canMove(x, y));
    if (index >= 0) this.#nextMover = index + 1;
    if (moves.length === 0) return currPlayer.position;

    const isStudent = currPlayer.role === "student";
    const to = copy(isStudent ? nearestMove(from, moves, this.lastXPos) : this.#random.choice(moves));
    // All is noted before `move` prints, so that a `log` which calls `toState` sees the whole move.
    if (!currPlayer.walk(...to)) {
      board.bikeStations.get(from)?.takeBike();
      board.bikeStations.get(to)?.placeBike();
    }
    if (index >= 0) this.#events.push(moveEvent(index, currPlayer.name, currPlayer.role, from, to));
    if (isStudent) this.#studentMoved = true;
    else this.#route.push(to);
    currPlayer.move(...to);
    if (isStudent) {
      board.cleanPosition(from);
      board.drawPlayer(currPlayer);
    }
    return currPlayer.position;
  }

  /** Plays to the end, printing the board before each turn. Returns 1 if the students win and 0 if Santa does. */
  play(): 0 | 1 {
    let end = this.#catch();
    while (!end) {
      this.#drawBoard();
      this.changeTurn();
      this.#log(describe(this.#events.at(-1) as SantaEvent));
      end = this.#playTurn();
    }
    this.#log(describe(end));
    this.#drawBoard();
    return end.type === "catch" ? 1 : 0;
  }

  /**
   * The game as the engine's state, to draw or to play on from. A state always has someone to move, so between two
   * turns it is the start of the next.
   */
  toState(): SantaState {
    const { board, lastXPos, turn } = this;
    const end = this.#catch();
    const isTrodden = this.players.some(({ role, position }) => role === "student" && samePosition(position, lastXPos));
    const wiped = isTrodden || board.gameboard[lastXPos[0]]?.[lastXPos[1]] !== "S";
    const state: SantaState = {
      xsize: board.xsize,
      ysize: board.ysize,
      stations: stationsOf(board),
      players: this.players.map(({ name, role, position, energy }) => ({
        name,
        role,
        position: copy(position),
        energy,
      })),
      turn,
      mover: null,
      studentMoved: this.#studentMoved,
      sighting: { position: copy(lastXPos), turn: this.#sightingTurn, wiped },
      winner: end ? STUDENTS : null,
      log: end ? [...this.#events, end] : [...this.#events],
      route: [...this.#route],
    };
    return end ? state : passTo(state, this.#nextMover);
  }

  /** Moves everyone once. Returns the event that ends the game, if this turn has one (S8). */
  #playTurn(): SantaEvent | undefined {
    for (const player of this.players) {
      const square = this.movePlayer(player);
      if (player !== this.#santa && samePosition(square, this.#santa.position)) return this.#catch();
    }
    return this.#studentMoved ? undefined : { type: "escape" };
  }

  #catch(): SantaEvent | undefined {
    const at = copy(this.#santa.position);
    const player = this.players.findIndex(({ role, position }) => role === "student" && samePosition(position, at));
    const catcher = this.players[player];
    return catcher && { type: "catch", player, name: catcher.name, at };
  }

  #drawBoard(): void {
    this.#log(drawGameboard(this.board, this.board.gameboard));
  }
}
