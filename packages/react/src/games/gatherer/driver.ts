import { fireEvent } from "@testing-library/dom";
import type { Direction, GathererEnding, Point } from "gridplay/engines/gatherer";
import { type BoardDriver, createBoardDriver, inTurn } from "../../testing/board-driver.ts";
import { createHandle } from "../../testing/handle.ts";
import { settle } from "../../testing/waiting.ts";

/** Plays and reads a rendered `OccupancyGrid`, with no canvas. A refused move does not throw: read `refusal()`. */
export interface GathererDriver extends BoardDriver {
  /** Steers for one tick, by keyboard. `"W"` waits. */
  move(move: Direction | "W"): Promise<void>;
  /** Makes moves, each after waiting for the user's turn. Throws if one is refused. */
  play(...moves: (Direction | "W")[]): Promise<void>;
  /** Presses Give up. */
  giveUp(): Promise<void>;
  /** Clicks a cell. The steered gatherer steps towards it. If another gatherer stands there, the user steers that one instead. */
  choose(cell: Point): Promise<void>;
  /** Paints a number into cells, one stroke for each. */
  paint(value: number, ...cells: Point[]): Promise<void>;
  /** Moves the cursor to a cell, and reads its number. */
  cell(cell: Point): Promise<number>;
  /** The grid's columns and rows. */
  size(): { width: number; height: number };
  /** Where the gatherers are. Throws if there are more than 200. */
  gatherers(): Point[];
  /** Where the generators are. Throws if there are more than 200. */
  generators(): Point[];
  /** Where the resources are. Throws if there are more than 200. */
  resources(): Point[];
  /** How many ticks have passed. */
  tick(): number;
  /** How many resources have been collected. */
  collected(): number;
  /** Why the run ended; null while it goes on. */
  ending(): GathererEnding | null;
}

const STEERING_KEYS: Readonly<Record<string, string>> = { U: "w", L: "a", D: "s", R: "d", W: "." };
const LONG_STRIDE = 10;

function toPoint(text: string): Point {
  const [x, y] = text.split(",").map(Number) as [number, number];
  return { x, y };
}

/** A driver for the one `OccupancyGrid` or `Gatherer.Root` in or around `element`. */
export function gathererDriver(element: ParentNode): GathererDriver {
  const handle = createHandle(element, "gatherer");
  const { get, all, press, command, fact } = handle;
  const grid = (): HTMLElement => get('[data-part="board"] [role="grid"]', "grid");
  const cursor = (): HTMLElement => get("[data-cursor]", "cursor");
  const tick = (): number => Number(fact("tick"));
  const board: BoardDriver = createBoardDriver(handle, () => `${tick()} ${board.toAct()}`);
  const size = (): { width: number; height: number } => ({
    width: Number(grid().getAttribute("aria-colcount")),
    height: Number(grid().getAttribute("aria-rowcount")),
  });

  function pieces(name: string): Point[] {
    const text = fact(name);
    if (text === undefined) throw new Error(`The board has too many ${name} to list. Read cells with cell().`);
    return text.match(/\S+/g)?.map(toPoint) ?? [];
  }

  async function goTo({ x, y }: Point): Promise<HTMLElement> {
    const { width, height } = size();
    if (!(Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height)) {
      throw new Error(`The ${width} by ${height} grid has no cell (${x}, ${y}).`);
    }
    const alongY = grid().dataset.yUp ? ["ArrowDown", "ArrowUp"] : ["ArrowUp", "ArrowDown"];
    for (;;) {
      const at = toPoint(cursor().dataset.square as string);
      const gap = x - at.x || y - at.y;
      if (gap === 0) return cursor();
      const keys = x === at.x ? alongY : ["ArrowLeft", "ArrowRight"];
      fireEvent.keyDown(grid(), { key: keys[gap > 0 ? 1 : 0], ctrlKey: Math.abs(gap) >= LONG_STRIDE });
      await settle();
    }
  }

  async function move(letter: string): Promise<void> {
    if (!Object.hasOwn(STEERING_KEYS, letter)) {
      throw new Error(`${letter} is no move. The moves are ${Object.keys(STEERING_KEYS).join(", ")}.`);
    }
    if (fact("canAct") !== "true") throw new Error(`Cannot move ${letter}: it is not the user's turn.`);
    await press(grid(), STEERING_KEYS[letter] as string);
  }

  async function takeBrush(value: number): Promise<void> {
    const [slider] = all('[data-command="brush-value"]') as HTMLInputElement[];
    const isOnRamp = slider && value >= Number(slider.min) && value <= Number(slider.max);
    if (!isOnRamp) return command(`brush-${value}`);
    fireEvent.change(slider, { target: { value } });
    await settle();
  }

  const choose = async (cell: Point): Promise<void> => handle.click(await goTo(cell));

  return {
    ...board,
    announcement() {
      if (board.refusal() !== null) return board.announcement();
      // A plain move has no event, so a second live region tells where the gatherer is.
      const position = get("[data-position]", "world");
      const spoken = position.getAttribute("aria-live") === "off" ? "" : position.textContent;
      return `${spoken} ${position.dataset.hadEvents === "true" ? board.announcement() : ""}`.trim();
    },
    move,
    play: inTurn(board, move),
    async step() {
      // A tick is not over until the generators have made what is due.
      do await board.step();
      while (board.toAct() === "chance");
    },
    giveUp: () => command("give-up"),
    choose,
    async paint(value, ...cells) {
      const wasPainting = all('[data-tool="paint"]').length > 0;
      if (!wasPainting) await command("paint");
      await takeBrush(value);
      for (const cell of cells) await choose(cell);
      if (!wasPainting) await command("paint");
    },
    cell: async (cell) => Number((await goTo(cell)).dataset.value),
    size,
    gatherers: () => pieces("gatherers"),
    generators: () => pieces("generators"),
    resources: () => pieces("resources"),
    tick,
    collected: () => Number(fact("collected")),
    ending: () => (fact("ending") as GathererEnding | undefined) ?? null,
  };
}
