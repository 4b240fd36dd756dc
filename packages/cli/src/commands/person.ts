import { createInterface, type Interface } from "node:readline";
import { type GameKit, GridplayError } from "gridplay/engines";
import { type SantaState, santa } from "gridplay/engines/santa";
import type { AnyMatch } from "../any-game.ts";
import { inert } from "../words.ts";
import type { Terminal } from "./terminal.ts";

const FEW_MOVES = 12;

/** The seat's name. Santa's board does not show which student is next, nor where Santa is, so there it says more. */
function whoMoves(kit: GameKit, view: unknown): string | undefined {
  if (kit.engine.id !== santa.id) return kit.seats(view).find(({ seat }) => seat === kit.engine.toAct(view))?.name;
  const { players, mover } = view as SantaState;
  const player = players[mover ?? 0];
  return `${player?.name} at (${player?.position?.join(", ")}) with energy ${player?.energy}`;
}

/** The people at the keyboard. Prompts go to standard error, so that standard output stays the transcript. */
export class Person {
  readonly #kit: GameKit;
  readonly #terminal: Terminal;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #isClosed = false;

  constructor(kit: GameKit, terminal: Terminal, onInterrupt: (signal: NodeJS.Signals) => void) {
    const { stdin, stderr } = terminal.streams;
    this.#kit = kit;
    this.#terminal = terminal;
    this.#readline = createInterface({ input: stdin, output: stderr, terminal: Boolean(stdin.isTTY && stderr.isTTY) });
    this.#readline.on("SIGINT", () => onInterrupt("SIGINT"));
    // A terminal that has closed fails each read, and may do so before its signal comes.
    this.#readline.on("error", () => onInterrupt("SIGHUP"));
    this.#lines = this.#readline[Symbol.asyncIterator]();
  }

  /** Asks until a legal move is typed, and plays it. False if the person quits or the input ends. */
  async move(match: AnyMatch, signal: AbortSignal): Promise<boolean> {
    const { view, actions } = match.turn(signal);
    const moves = actions.map((action) => this.#kit.formatAction(action));
    const board = match.engine.render(view);
    const shown = moves.slice(0, FEW_MOVES).join(", ") + (moves.length > FEW_MOVES ? ", … (? lists all)" : "");
    if (!this.#terminal.isShowing(board)) this.#terminal.note(board);
    this.#terminal.note(`Moves: ${shown}`);
    for (;;) {
      const text = await this.#ask(`${whoMoves(this.#kit, view)}> `);
      if (text === undefined || /^(quit|exit)$/i.test(text)) return false;
      const isHelp = /^(\?|help|)$/i.test(text);
      const reply = isHelp ? `Type one of these, or quit: ${moves.join(", ")}` : this.#play(match, text, view);
      if (reply === undefined) return true;
      this.#terminal.note(reply);
    }
  }

  /** Lets go of the keyboard. */
  close(): void {
    // Closing on a dead terminal is an error, whose listener would close again.
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#readline.close();
  }

  async #ask(prompt: string): Promise<string | undefined> {
    const { terminal } = this.#readline;
    this.#readline.setPrompt(inert(prompt));
    if (terminal) this.#readline.prompt();
    const { value, done } = await this.#lines.next().catch(() => ({ value: "", done: true }));
    // Piped moves are not echoed by a terminal.
    if (!terminal) this.#terminal.note(prompt + (value ?? ""));
    else if (done) this.#terminal.note("");
    return done ? undefined : value.trim();
  }

  /** Returns why the move was not played, if it was not. */
  #play(match: AnyMatch, text: string, view: unknown): string | undefined {
    try {
      const result = match.play(this.#kit.parseAction(text, view));
      return result.ok ? undefined : result.message;
    } catch (thrown) {
      if (thrown instanceof GridplayError) return thrown.message;
      throw thrown;
    }
  }
}
