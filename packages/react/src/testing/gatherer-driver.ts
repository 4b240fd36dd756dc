import { fireEvent } from "@testing-library/dom";
import type { GathererEnding, Point } from "gridplay/engines/gatherer";
import { type BoardDriver, createBoardDriver } from "./board-driver.ts";
import { createHandle } from "./handle.ts";
import { settle, waitUntil } from "./waiting.ts";

/** Plays and reads a rendered `OccupancyGrid`, with no canvas. A refused move does not throw: read `refusal()`. */
export interface GathererDriver extends BoardDriver {
  /** Steers by keyboard, a tick for each letter of `U`, `D`, `L`, `R` and `W` (wait). Stops at the first refusal. */
  steer(letters: string): Promise<void>;
  /** Presses a lone board's Step button, and waits for the tick. */
  step(): Promise<void>;
  /** Presses a lone board's Play button. */
  run(): Promise<void>;
  /** Presses a lone board's Pause button. */
  pause(): Promise<void>;
  /** Presses Give up. */
  giveUp(): Promise<void>;
  /** Clicks a cell: it steps towards it, or takes over the gatherer that stands on it. */
  choose(cell: Point): Promise<void>;
  /** Paints a number into cells, one stroke for each. */
  paint(value: number, ...cells: Point[]): Promise<void>;
  /** Moves the cursor to a cell, and reads its number. */
  cell(cell: Point): Promise<number>;
  /** The grid's columns and rows. */
  size(): { width: number; height: number };
  /** Where the gatherers are. Like the next two, it throws for more than 200. */
  gatherers(): Point[];
  /** Where the generators are. */
  generators(): Point[];
  /** Where the resources are. */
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
const STEP_TIMEOUT_MS = 4000;

function toPoint(text: string): Point {
  const [x, y] = text.split(",").map(Number) as [number, number];
  return { x, y };
}

/** A driver for the one `OccupancyGrid` in or around `element`. */
export function gathererDriver(element: ParentNode): GathererDriver {
  const handle = createHandle(element, "gatherer");
  const { get, all, press, command } = handle;
  const board = createBoardDriver(handle);
  const grid = (): HTMLElement => get('[role="grid"]', "grid");
  const cursor = (): HTMLElement => get("[data-cursor]", "cursor");
  const facts = (): DOMStringMap => get("[data-tick]", "world").dataset;
  const tick = (): number => Number(facts().tick);
  const size = (): { width: number; height: number } => ({
    width: Number(grid().getAttribute("aria-colcount")),
    height: Number(grid().getAttribute("aria-rowcount")),
  });

  function pieces(name: string): Point[] {
    const text = facts()[name];
    if (text === undefined) throw new Error(`The board has too many ${name} to list. Read cells with cell().`);
    return text.match(/\S+/g)?.map(toPoint) ?? [];
  }

  async function goTo({ x, y }: Point): Promise<HTMLElement> {
    const { width, height } = size();
    if (!(Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height)) {
      throw new Error(`The ${width} by ${height} grid has no cell (${x}, ${y}).`);
    }
    for (;;) {
      const at = toPoint(cursor().dataset.square as string);
      const gap = x - at.x || y - at.y;
      if (gap === 0) return cursor();
      const keys = x === at.x ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"];
      fireEvent.keyDown(grid(), { key: keys[gap > 0 ? 1 : 0], ctrlKey: Math.abs(gap) >= LONG_STRIDE });
      await settle();
    }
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
    async steer(letters) {
      for (const letter of letters) {
        const key = STEERING_KEYS[letter];
        if (!key) throw new Error(`"${letter}" is no move. The letters are U, D, L, R and W.`);
        if (board.toAct() === "chance") await board.waitForTurn();
        if (all('[data-can-act="true"]').length === 0)
          throw new Error(`Cannot steer ${letter}: it is not the user's turn.`);
        await press(grid(), key);
        if (board.refusal() !== null) return;
      }
    },
    async step() {
      const place = (): string => `${tick()} ${board.toAct()} ${all('[role="alert"]').length}`;
      do {
        const before = place();
        await command("step");
        await waitUntil(
          () => place() !== before,
          STEP_TIMEOUT_MS,
          () => "the bot's step",
        );
      } while (board.toAct() === "chance");
    },
    run: () => command("play"),
    pause: () => command("pause"),
    giveUp: () => command("give-up"),
    choose,
    async paint(value, ...cells) {
      const wasPainting = all('[data-tool="paint"]').length > 0;
      if (!wasPainting) await command("paint");
      await command(`brush-${value}`);
      for (const cell of cells) await choose(cell);
      if (!wasPainting) await command("paint");
    },
    cell: async (cell) => Number((await goTo(cell)).dataset.value),
    size,
    gatherers: () => pieces("gatherers"),
    generators: () => pieces("generators"),
    resources: () => pieces("resources"),
    tick,
    collected: () => Number(facts().collected),
    ending: () => (facts().ending as GathererEnding | undefined) ?? null,
  };
}
