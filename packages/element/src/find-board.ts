import { GridplayError } from "gridplay/engines";
import type { BoardComponent, BoardProps } from "gridplay/react";
import * as components from "gridplay/react";

/** A board of any game. */
export type AnyBoard = BoardComponent<BoardProps<unknown, unknown, unknown, unknown, object>>;

/** The board whose static `game` is this id. The bundler narrows `components` to the boards, to leave the rest out. */
export function findBoard(id: string): AnyBoard {
  const board = Object.values<object>(components).find((each) => "game" in each && each.game === id);
  if (!board) throw new GridplayError("unknown-game", `No board draws the game "${id}".`);
  return board as AnyBoard;
}
