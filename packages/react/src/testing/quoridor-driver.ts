import type { Seat } from "gridplay/engines";
import { type BoardDriver, createBoardDriver, inTurn } from "./board-driver.ts";
import { createHandle } from "./handle.ts";

/** Plays and reads a rendered `QuoridorBoard`. A move that the rules refuse does not throw: read `refusal()`. */
export interface QuoridorDriver extends BoardDriver {
  /** Clicks a square, such as `"e2"`. */
  movePawn(square: string): Promise<void>;
  /** Places a fence, such as `"e3h"`, by keyboard. */
  placeFence(fence: string): Promise<void>;
  /** Makes one move of any kind: a square, a fence or `"pass"`. */
  move(action: string): Promise<void>;
  /** Makes moves, each after waiting for the user's turn. Throws if one is refused. */
  play(...moves: string[]): Promise<void>;
  /** The square of a seat's pawn. */
  pawn(seat: Seat): string;
  /** The fences on the board, in the order placed. */
  fences(): string[];
  /** How many fences a seat still holds. */
  fencesLeft(seat: Seat): number;
  /** The squares shown as legal steps, sorted. */
  legalSteps(): string[];
  /** The moves in the move list. */
  moves(): string[];
}

/** A driver for the one `QuoridorBoard` in or around `element`. */
export function quoridorDriver(element: ParentNode): QuoridorDriver {
  const handle = createHandle(element, "quoridor");
  const { get, all, square, press } = handle;
  const board = createBoardDriver(handle);
  const words = (text: string | null | undefined): string[] => text?.match(/\S+/g) ?? [];

  async function placeFence(fence: string): Promise<void> {
    if (all('[data-can-act="true"]').length === 0) throw new Error(`Cannot place ${fence}: it is not the user's turn.`);
    get(`[data-fence=${JSON.stringify(fence)}]`, `place for a fence ${fence}`);
    const anchor = square(fence.slice(0, -1));
    await press(anchor, "Escape");
    await press(anchor, fence.slice(-1));
    await press(anchor, "Enter");
    // A refused fence stays in hand, where it would take the next click.
    await press(anchor, "Escape");
  }

  const movePawn = async (to: string): Promise<void> => handle.click(square(to));

  function move(action: string): Promise<void> {
    if (action === "pass") return handle.command("pass");
    return /[hv]$/.test(action) ? placeFence(action) : movePawn(action);
  }

  return {
    ...board,
    movePawn,
    placeFence,
    move,
    play: inTurn(board, move),
    pawn: (seat) => get(`[role="gridcell"][data-holds="pawn-${seat}"]`, `pawn ${seat}`).dataset.square as string,
    fences: () => words(get("[data-fences]", "game").dataset.fences),
    fencesLeft: (seat) => Number(get(`[data-fences-left]:nth-child(${seat})`, `seat ${seat}`).dataset.fencesLeft),
    legalSteps: () =>
      all('[role="gridcell"][data-legal]')
        .map((cell) => cell.dataset.square as string)
        .sort(),
    moves: () => all("ol > li").flatMap((round) => words(round.textContent)),
  };
}
