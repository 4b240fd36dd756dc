/** The wait before each automatic move. At most one move is ever on its way. */
export class Pacer {
  speed = 1;
  isPaused = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #thinking: AbortController | undefined;

  /** Calls `move` after a delay, with a signal that `cancel` aborts. */
  schedule(delayMs: number, move: (signal: AbortSignal) => void): void {
    this.#thinking = new AbortController();
    this.#timer = setTimeout(move, delayMs / this.speed, this.#thinking.signal);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#thinking?.abort();
  }
}
