import { createInterface, type Interface } from "node:readline";
import { type GameKit, GridplayError } from "gridplay/engines";
import type { AnyMatch } from "../table.ts";
import type { Terminal } from "./terminal.ts";

const FEW_MOVES = 12;

/** The people at the keyboard. Prompts go to standard error, so that standard output stays the transcript. */
export class Person {
  readonly #kit: GameKit;
  readonly #terminal: Terminal;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;

  constructor(kit: GameKit, terminal: Terminal, onInterrupt: () => void) {
    const { stdin, stderr } = terminal.streams;
    this.#kit = kit;
    this.#terminal = terminal;
    this.#readline = createInterface({ input: stdin, output: stderr, terminal: Boolean(stdin.isTTY && stderr.isTTY) });
    this.#readline.on("SIGINT", onInterrupt);
    this.#lines = this.#readline[Symbol.asyncIterator]();
  }

  /** Asks until a legal move is typed, and plays it. False if the person quits or the input ends. */
  async move(match: AnyMatch, signal: AbortSignal): Promise<boolean> {
    const { view, actions } = match.turn(signal);
    const moves = actions.map((action) => this.#kit.formatAction(action));
    const seat = match.engine.toAct(match.state);
    const name = this.#kit.seats(match.state).find((entry) => entry.seat === seat)?.name;
    const shown = moves.slice(0, FEW_MOVES).join(", ") + (moves.length > FEW_MOVES ? ", … (? lists all)" : "");
    this.#terminal.note(`${match.engine.render(view)}\nMoves: ${shown}`);
    for (;;) {
      const text = await this.#ask(`${name}> `);
      if (text === undefined || /^(quit|exit)$/i.test(text)) return false;
      const isHelp = /^(\?|help|)$/i.test(text);
      const reply = isHelp ? `Type one of these, or quit: ${moves.join(", ")}` : this.#play(match, text, view);
      if (reply === undefined) return true;
      this.#terminal.note(reply);
    }
  }

  /** Lets go of the keyboard. */
  close(): void {
    this.#readline.close();
  }

  async #ask(prompt: string): Promise<string | undefined> {
    const { terminal } = this.#readline;
    this.#readline.setPrompt(prompt);
    if (terminal) this.#readline.prompt();
    const { value, done } = await this.#lines.next();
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
