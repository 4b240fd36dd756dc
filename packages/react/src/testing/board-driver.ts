import type { Outcome, Seat } from "gridplay/engines";
import type { Handle } from "./handle.ts";
import { isTimeFake, waitUntil } from "./waiting.ts";

/** How long a driver waits. Under fake timers it advances the clock itself, and this is fake time. */
export interface WaitOptions {
  /** In milliseconds. By default 4,000, or 600,000 for the end of a game under fake timers. */
  readonly timeout?: number;
}

/** What the drivers of all boards can do. */
export interface BoardDriver {
  /** The board's outer element. */
  readonly element: HTMLElement;
  /** Who acts next; null when the game is over. */
  toAct(): Seat | "chance" | null;
  /** How the game ended, with its `reason` if that was off the board. It is null while the game goes on. */
  outcome(): Outcome | null;
  /** The text of the refusal that the board shows, or null. A single move that the rules refuse does not throw. */
  refusal(): string | null;
  /** What the board's live region last said. */
  announcement(): string;
  /**
   * Waits until the given seat is to act, or the game is over. By default it waits for any of the user's seats. Throws if a
   * bot fails.
   */
  waitForTurn(seat?: Seat, options?: WaitOptions): Promise<void>;
  /** Waits until the game is over, and gives its outcome. Throws if a bot fails. */
  waitForEnd(options?: WaitOptions): Promise<Outcome>;
  /** Presses Play, which sets bots and chance going. It needs a board that runs its own match. */
  run(): Promise<void>;
  /** Presses Pause, on a board that runs its own match. */
  pause(): Promise<void>;
  /** Presses Step, on a board that runs its own match, and waits for that move of a bot or of chance. */
  step(): Promise<void>;
  /** Presses Undo, on a board that runs its own match. */
  undo(): Promise<void>;
  /** Presses Redo, on a board that runs its own match. */
  redo(): Promise<void>;
  /** Presses New game, on a board that runs its own match. */
  newGame(): Promise<void>;
}

// Under the 5 seconds after which Vitest and Jest end a test with a message that says less.
// A wait that outlived its test would also hold up React in the next ones.
const TIMEOUT_MS = 4000;
const FAKE_END_TIMEOUT_MS = 600_000;
const HINT = ". Bots and chance wait before each move: try delayMs={0}, fake timers or a longer timeout";

/** `moment` gives something that differs after each move. By default that is the announcement's element. */
export function createBoardDriver({ element, get, fact, command }: Handle, moment?: () => unknown): BoardDriver {
  const liveRegion = (): HTMLElement => get('[data-part="announcer"]', "live region");
  const now = moment ?? ((): unknown => liveRegion().firstChild);

  function toAct(): Seat | "chance" | null {
    const seat = fact("toAct");
    return seat === undefined ? null : seat === "chance" ? seat : Number(seat);
  }

  function outcome(): Outcome | null {
    const winner = fact("winner");
    const reason = fact("reason");
    return winner === undefined ? null : { winner: winner ? Number(winner) : null, ...(reason && { reason }) };
  }

  function wait(isDone: () => boolean, timeout: number, what: string): Promise<void> {
    const isSettled = (): boolean => {
      if (isDone() || outcome()) return true;
      if (fact("stopped")) throw new Error(`The match stopped before ${what}. ${fact("stopped")}`);
      return false;
    };
    return waitUntil(
      isSettled,
      timeout,
      () => `${what}, and ${toAct() === "chance" ? "" : "seat "}${toAct()} is still to act${isTimeFake() ? "" : HINT}`,
    );
  }

  return {
    element,
    toAct,
    outcome,
    refusal: () => element.dataset.refused ?? null,
    announcement: () => liveRegion().textContent ?? "",
    waitForTurn: (seat, { timeout = TIMEOUT_MS } = {}) =>
      seat
        ? wait(() => toAct() === seat, timeout, `seat ${seat}'s turn`)
        : wait(() => fact("canAct") === "true", timeout, "the user's turn"),
    async waitForEnd({ timeout = isTimeFake() ? FAKE_END_TIMEOUT_MS : TIMEOUT_MS } = {}) {
      await wait(() => false, timeout, "the end of the game");
      return outcome() as Outcome;
    },
    run: () => command("play"),
    pause: () => command("pause"),
    async step() {
      const before = now();
      await command("step");
      await waitUntil(
        () => now() !== before || !!fact("stopped"),
        TIMEOUT_MS,
        () => "the next move",
      );
    },
    undo: () => command("undo"),
    redo: () => command("redo"),
    newGame: () => command("new-game"),
  };
}

/** A driver's `play`: it makes each move when the user's turn has come, and throws at a refusal. */
export function inTurn<Move>(
  board: BoardDriver,
  make: (move: Move) => Promise<void>,
): (...moves: Move[]) => Promise<void> {
  return async (...moves) => {
    for (const move of moves) {
      await board.waitForTurn();
      await make(move);
      const name = Array.isArray(move) ? `[${move.join(", ")}]` : move;
      if (board.refusal() !== null) throw new Error(`${name} was refused. ${board.refusal()}`);
    }
  };
}
