import type { GameKit } from "gridplay/engines";
import type { AnyMatch } from "../any-game.ts";
import type { Terminal } from "./terminal.ts";

// A long game on a huge board prints more than one string can hold.
const MOST_KEPT = 64 * 2 ** 20;

/** The handout's console for a match: printed as it grows, or kept for one JSON object at the end. */
export class Transcript {
  readonly #kit: GameKit;
  readonly #terminal: Terminal;
  readonly #kept: string[] | undefined;
  #state: unknown;
  #step = 0;
  #length = 0;

  constructor(kit: GameKit, match: AnyMatch, terminal: Terminal, json = false) {
    this.#kit = kit;
    this.#terminal = terminal;
    this.#kept = json ? [] : undefined;
    this.#state = match.stateAt(0);
    this.add(kit.printStart(this.#state));
  }

  /** Adds lines of the console. */
  add(lines: readonly string[]): void {
    if (lines.length === 0) return;
    const text = lines.join("\n");
    this.#length += text.length;
    if (!this.#kept) this.#terminal.print(text);
    else if (this.#length <= MOST_KEPT) this.#kept.push(text);
  }

  /** Adds each step up to the match's present one. */
  catchUp(match: AnyMatch): void {
    while (this.#step < match.step) {
      const before = this.#state;
      const action = match.moveAt(++this.#step)?.action;
      // Going forward by the rules is linear; `stateAt` would replay from a checkpoint for each step.
      const result = this.#kit.engine.apply(before, action);
      if (!result.ok) throw new Error(`Step ${this.#step} was legal once, and now is not: ${result.message}`);
      this.#state = result.state;
      this.add(this.#kit.printStep({ before, action, events: result.events, after: result.state }));
    }
  }

  /** Tells an end off the board, and prints the JSON object, if that was asked for. `stop` says why the game did not end. */
  finish(match: AnyMatch, stop?: { readonly stopped: string; readonly message: string }): void {
    const { engine, state, outcome } = match;
    if (outcome?.reason) {
      const winner = this.#kit.seats(state).find(({ seat }) => seat === outcome.winner)?.name ?? "nobody";
      this.add([`The game ended off the board (${outcome.reason}). Winner: ${winner}.`]);
    }
    if (!this.#kept) return;
    const record = match.record();
    this.#terminal.printJson({
      game: engine.id,
      seed: record.seed ?? null,
      steps: match.step,
      outcome,
      score: engine.score?.(state) ?? null,
      ...stop,
      transcript: this.#length <= MOST_KEPT ? this.#kept.flatMap((text) => text.split("\n")) : null,
      record,
    });
  }
}
