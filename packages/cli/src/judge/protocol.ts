import type { GameKit, Seat, Turn } from "gridplay/engines";
import type { Program } from "../process/program.ts";

/** A bot's program during one game. */
export interface Connection {
  /** The bot's answer, as it wrote it. Rejects with a `ProgramFault`. */
  ask(turn: Turn<unknown, unknown>, move: number): Promise<string>;
  /** Tells the program that the game is over. */
  close(): Promise<void>;
}

/** What a protocol has to work with. */
export interface Seating {
  readonly kit: GameKit;
  readonly seat: Seat;
  readonly timeoutMs: number;
  /** Starts the bot's program in the game's scratch folder. */
  start(): Program;
}

/** A way to put a game's turns to a program. */
export type Protocol = (seating: Seating) => Connection;

// Time for a bot to save what it has learnt.
const GRACE_MS = 500;

/** One process for the whole game: a line of JSON in for each turn, and the action out as a line. */
export const lineProtocol: Protocol = ({ kit, seat, timeoutMs, start }) => {
  let program: Program | undefined;
  return {
    ask({ view, actions, random }, move) {
      program ??= start();
      // Not the game's own seed, which would give away its secrets.
      const seed = random.randrange(2 ** 31);
      const turn = { game: kit.engine.id, seat, move, seed, actions: actions.map((a) => kit.formatAction(a)), view };
      return program.ask(`${JSON.stringify(turn)}\n`, timeoutMs);
    },
    close: async () => program?.finish(GRACE_MS),
  };
};

/** HackerRank's way: a new process for each move, with `input` of the view on its standard input. */
export function processPerMove(input: (view: unknown) => string): Protocol {
  return ({ timeoutMs, start }) => ({
    ask: ({ view }) => start().askOnce(`${input(view)}\n`, timeoutMs),
    close: async () => {},
  });
}
