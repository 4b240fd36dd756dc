import { fireEvent } from "@testing-library/dom";
import type { Position, SantaPlayer } from "gridplay/engines/santa";
import { type BoardDriver, createBoardDriver, inTurn } from "../../testing/board-driver.ts";
import { createHandle } from "../../testing/handle.ts";

/** Plays and reads a rendered `SantaMap`. It reads only what the viewer sees. */
export interface SantaDriver extends BoardDriver {
  /** Clicks a square, after lifting any curtain and moving the window to it. A refusal does not throw: read `refusal()`. */
  move(square: Position): Promise<void>;
  /** Makes moves, each after waiting for the user's turn. Throws if one is refused. */
  play(...squares: Position[]): Promise<void>;
  /** The listed players, in the order of play. A hidden Santa's `position` is null. */
  players(): SantaPlayer[];
  /** The player to move; null when the game is over. */
  mover(): SantaPlayer | null;
  /** The moves that are offered to the user, sorted by row and column. */
  legalMoves(): Position[];
  /** The bikes at the station on a square of the window; null if it has none. */
  bikesAt(square: Position): number | null;
  /** The turn in play. */
  turn(): number;
  /** Where Santa was last seen; null on a board with no game. */
  sighting(): Position | null;
  /** The turns until Santa is next seen, where 1 means at the start of the next turn. Null when the game is over. */
  turnsToSighting(): number | null;
  /** Santa's squares so far; null while they are secret. */
  route(): Position[] | null;
}

const toPosition = (text: string | undefined): Position => (text ?? "").split(",").map(Number) as [number, number];

/** A driver for the one `SantaMap` or `Santa.Root` in or around `element`. */
export function santaDriver(element: ParentNode): SantaDriver {
  const handle = createHandle(element, "santa");
  const { all, square, fact } = handle;
  const board = createBoardDriver(handle);
  const cells = (): HTMLElement[] => all('[role="gridcell"]', "board");

  /** The enabled button that brings the window nearer to a square outside it. */
  function panTowards([x, y]: Position): HTMLElement | undefined {
    const [top, left] = toPosition(cells()[0]?.dataset.square);
    const [bottom, right] = toPosition(cells().at(-1)?.dataset.square);
    const ways = Object.entries({ up: x < top, down: x > bottom, left: y < left, right: y > right });
    return ways.flatMap(([way, isNeeded]) => (isNeeded ? all(`[data-command="${way}"]:not([aria-disabled])`) : []))[0];
  }

  /** Where two people share the screen, each side's turn begins with a button. */
  function reveal(): void {
    for (const button of all('[data-command="reveal"]')) fireEvent.click(button);
  }

  function legalMoves(): Position[] {
    reveal();
    return [...all("[data-legal]", "board"), ...all("[data-ride]", "navigator")]
      .map(({ dataset }) => toPosition(dataset.square ?? dataset.ride))
      .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  }

  async function move(to: Position): Promise<void> {
    if (all('[data-command="reveal"]').length > 0) await handle.command("reveal");
    const [ride] = all(`[data-ride="${to}"] button`);
    if (ride) return handle.click(ride);
    for (let pan = panTowards(to); pan; pan = panTowards(to)) await handle.click(pan);
    await handle.click(square(`${to}`));
  }

  return {
    ...board,
    move,
    play: inTurn(board, move),
    players: () => JSON.parse(fact("players") as string),
    mover: () => JSON.parse(fact("mover") ?? "null"),
    legalMoves,
    bikesAt(at) {
      const count = square(`${at}`).dataset.holds?.match(/bikes-(\d+)/)?.[1];
      return count === undefined ? null : Number(count);
    },
    turn: () => Number(fact("turn")),
    sighting: () => (fact("sighting") ? toPosition(fact("sighting")) : null),
    turnsToSighting: () => (fact("turnsToSighting") ? Number(fact("turnsToSighting")) : null),
    route: () => fact("route")?.split(" ").filter(Boolean).map(toPosition) ?? null,
  };
}
