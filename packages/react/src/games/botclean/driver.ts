import type { BotCleanCell, BotCleanMove } from "gridplay/engines/botclean";
import { type BoardDriver, createBoardDriver, inTurn } from "../../testing/board-driver.ts";
import { createHandle } from "../../testing/handle.ts";

/** Plays and reads a rendered `BotCleanBoard`. A move that the rules refuse does not throw: read `refusal()`. */
export interface BotCleanDriver extends BoardDriver {
  /** Makes one move, by keyboard. */
  move(move: BotCleanMove): Promise<void>;
  /** Clicks a cell. The robot takes one step towards the cell, or cleans it if it is there already. */
  choose(cell: BotCleanCell): Promise<void>;
  /** Makes moves, each after waiting for the user's turn. Throws if one is refused. */
  play(...moves: BotCleanMove[]): Promise<void>;
  /** The robot's cell. */
  robot(): BotCleanCell;
  /** The dirty cells that the board shows, in reading order. */
  dirt(): BotCleanCell[];
  /** How many moves the robot still has. */
  movesLeft(): number;
  /** How many cells the robot has cleaned. */
  cleaned(): number;
  /** The score so far. */
  score(): number;
  /** The text that a bot is given, as the board shows it. */
  input(): string;
}

const KEYS = { UP: "w", LEFT: "a", DOWN: "s", RIGHT: "d", CLEAN: "c" };

/** A driver for the one `BotCleanBoard` or `BotClean.Root` in or around `element`. */
export function botcleanDriver(element: ParentNode): BotCleanDriver {
  const handle = createHandle(element, "botclean");
  const { get, all } = handle;
  const board = createBoardDriver(handle);
  const cellOf = ({ dataset }: HTMLElement): BotCleanCell => dataset.square?.split(" ").map(Number) as [number, number];
  const robotSquare = (): HTMLElement => get('[role="gridcell"][data-holds~="robot"]', "robot");
  const figure = (name: string): number => Number(handle.fact(name));

  async function move(name: BotCleanMove): Promise<void> {
    if (!Object.hasOwn(KEYS, name))
      throw new Error(`${name} is no move. The moves are ${Object.keys(KEYS).join(", ")}.`);
    await handle.press(robotSquare(), KEYS[name]);
  }

  return {
    ...board,
    move,
    choose: async (cell) => handle.click(handle.square(cell.join(" "))),
    play: inTurn(board, move),
    robot: () => cellOf(robotSquare()),
    dirt: () => all('[role="gridcell"][data-holds~="dirt"]', "board").map(cellOf),
    movesLeft: () => figure("movesLeft"),
    cleaned: () => figure("cleaned"),
    score: () => figure("score"),
    input: () => get('[data-part="input"] pre', "input text").textContent ?? "",
  };
}
