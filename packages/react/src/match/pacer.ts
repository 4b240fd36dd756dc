// A rush plays so many moves, or for so long, between two renders.
const MOVES_A_SLICE = 200;
const SLICE_MS = 30;

/** The wait before each automatic move. At most one move is ever on its way. */
export class Pacer {
  speed = 1;
  isPaused = false;
  /** Whether moves follow each other with no wait. */
  isRushing = false;
  #slice = { moves: 0, start: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #thinking: AbortController | undefined;

  /** Calls `move` after a delay, with a signal that `cancel` aborts. */
  schedule(delayMs: number, move: (signal: AbortSignal) => void): void {
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    const startSlice = (): void => {
      this.#slice = { moves: 0, start: performance.now() };
      move(signal);
    };
    this.#timer = setTimeout(startSlice, this.isRushing ? 0 : delayMs / this.speed);
  }

  /** Whether the next move may follow at once, without being shown. */
  allowsAnother(): boolean {
    return this.isRushing && ++this.#slice.moves < MOVES_A_SLICE && performance.now() - this.#slice.start < SLICE_MS;
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#thinking?.abort();
  }
}
