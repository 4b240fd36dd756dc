import { ensure, ensureKnownOptions } from "../core/contract/checks.ts";
import type { Engine, Seat } from "../core/contract/engine.ts";
import { type Backstage, refusalOfMatch } from "./admission.ts";
import { freshKey, randomOf } from "./secrets.ts";
import { type BoardgameView, createDealer, SPECTATOR, type Table } from "./table.ts";

/** The second argument of `toBoardgame`. */
export interface BoardgameSetup<Options> {
  /** The options of every match. The random set-up is drawn for each. */
  readonly options?: Partial<Options>;
  /**
   * A random text that goes into a hidden set-up, such as partial BotClean's, and is not stored.
   * It needs 16 characters or more. A process with another secret refuses the match.
   * Without it, a match's stored key is all that its set-up is drawn from.
   */
  readonly secret?: string;
}

/** A `Game` for boardgame.io's `Server` and `Client`. Its other members are for them alone. */
export interface Boardgame<G> {
  /** The engine's id. Spread the game under another name to offer it with two sets of options. */
  readonly name: string;
  /** The `numPlayers` for the lobby, if the engine tells its seats. */
  readonly minPlayers?: number;
  /** The same. */
  readonly maxPlayers?: number;
  /** The first `G`. */
  setup(): G;
}

interface Context<G> {
  readonly G: G;
  readonly ctx: { readonly currentPlayer: string; readonly numPlayers: number };
  readonly playerID?: string | null;
}

// The value of boardgame.io's constant, which is not imported so that this module needs nothing at run time.
const INVALID_MOVE = "INVALID_MOVE";
const CLIENT_EVENTS = [
  "endGame",
  "endPhase",
  "endTurn",
  "setPhase",
  "endStage",
  "setStage",
  "pass",
  "setActivePlayers",
];

const seatOf = (playerID: string | null | undefined): Seat => (playerID ? Number(playerID) + 1 : SPECTATOR);

/**
 * Makes an engine a game for boardgame.io, with the moves `play(action)` and `resign()`. Player `"0"` is seat 1.
 * A seat may resign at any time: of two seats the other wins, and otherwise nobody does. So boardgame.io's `isActive`
 * is true for all, and `ctx.currentPlayer` tells who is to move. Throws a `GridplayError` for bad options.
 */
export function toBoardgame<Options, State, Action, Event>(
  engine: Engine<Options, State, Action, Event>,
  setup: BoardgameSetup<Options> = {},
): Boardgame<BoardgameView<Options, State, Action, Event>> {
  type ThisTable = Table<Options, State, Action, Event>;
  /** The first `G` holds a spectator's view, and a key from which the table is dealt. The guard sends only the view. */
  type Stored = { readonly game: string } & (
    | ThisTable
    | (BoardgameView<Options, State, Action, Event> & { readonly key: string; readonly seal?: number })
  );

  ensureKnownOptions(setup, ["options", "secret"]);
  const { options, secret } = setup;
  ensure(
    secret === undefined || (typeof secret === "string" && secret.length >= 16),
    "bad-options",
    "secret must be text of 16 characters or more.",
  );
  const dealer = createDealer(engine);
  const game = engine.id;
  const seats = engine.seatCount?.(engine.start(options, randomOf(game)));

  /** A hidden set-up has a seal, which differs if the secret does. */
  function deal(key: string): { table: ThisTable; seal?: number } {
    const table = dealer.deal(options, randomOf(key));
    if (engine.hasPublicStart || engine.view(table.state, SPECTATOR) === table.state) return { table };
    const seed = key + (secret ?? "");
    return { table: dealer.deal(options, randomOf(seed)), seal: randomOf(`seal ${seed}`).random() };
  }

  function tableOf(G: Stored): ThisTable {
    if (!("key" in G)) return G;
    const { table, seal } = deal(G.key);
    ensure(seal === G.seal, "bad-options", "This match was set up with another secret. Give every process the same.");
    return table;
  }

  function playerToAct({ G }: Context<Stored>): number {
    const seat = engine.toAct(G.state);
    return typeof seat === "number" ? seat - 1 : 0;
  }

  function serverMove(
    make: (table: ThisTable, seat: Seat, context: Context<Stored>, action: Action) => ThisTable | undefined,
  ) {
    function move(context: Context<Stored>, action: Action): Stored | typeof INVALID_MOVE {
      // A plain copy, since a move gets `G` as one of Immer's drafts, and an engine may keep a part of its input.
      const G: Stored = JSON.parse(JSON.stringify(context.G));
      const next = G.game === game && make(tableOf(G), seatOf(context.playerID), context, action);
      return next ? { ...next, game } : INVALID_MOVE;
    }
    return { move, client: false, redact: true };
  }

  // Each roll has a key of its own, which is not stored, so the rolls so far tell nothing of the next.
  const play = serverMove((table, seat, _, action) => dealer.play(table, seat, action, () => randomOf(freshKey())));
  const resign = {
    ...serverMove((table, seat, { ctx }) => {
      const count = seats ?? ctx.numPlayers;
      if (!(seat >= 1 && seat <= count)) return undefined;
      return dealer.end(table, { winner: count === 2 ? 3 - seat : null, reason: "resignation" });
    }),
    ignoreStaleStateID: true,
  };

  const boardgame = {
    name: game,
    ...(seats && { minPlayers: seats, maxPlayers: seats }),
    disableUndo: true,
    events: Object.fromEntries(CLIENT_EVENTS.map((name) => [name, false])),
    setup(): Stored {
      const key = freshKey();
      const { table, ...sealed } = deal(key);
      return { ...dealer.view(table, SPECTATOR), game, key, ...sealed };
    },
    validateSetupData: (setupData: unknown, numPlayers: number) => refusalOfMatch(setupData, numPlayers, seats),
    backstage: {
      recall: (G, playerID, moves) => dealer.view(dealer.rewind(tableOf(G as Stored), moves), seatOf(playerID)),
      conceal: (first) => ({ ...first, key: undefined, seal: undefined }),
    } satisfies Backstage,
    moves: { play, resign },
    turn: {
      order: { first: playerToAct, next: playerToAct },
      endIf: (context: Context<Stored>) => `${playerToAct(context)}` !== context.ctx.currentPlayer,
      // The server checks a move's name against its sender's stage, and then believes the message about who sent it.
      activePlayers: { currentPlayer: null, others: "waiting" },
      stages: { waiting: { moves: { resign } } },
    },
    endIf: ({ G }: Context<Stored>) => G.outcome ?? undefined,
    // The server lets a client ask for any match through any of its games, whose view would then hide nothing.
    playerView: ({ G, playerID }: Context<Stored>) =>
      G.game === game ? dealer.view(tableOf(G), seatOf(playerID)) : null,
  };
  return boardgame;
}
