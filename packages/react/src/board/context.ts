import type { Annotations, Engine, Outcome, Refusal, Seat } from "gridplay/engines";
import { type Context, createContext, useContext } from "react";
import type { Viewer } from "../picture/figure.tsx";
import type { CommonLabels } from "./labels.ts";
import type { AnyControls, MatchControls } from "./match-controls.ts";

/** The events up to the state shown. An array is one, and a match gives one without copying. */
export interface EventLog<Event> {
  /** How many events there are. */
  readonly length: number;
  /** The event at an index, from 0. */
  at(index: number): Event | undefined;
}

/** What `useBoard` gives a part: the same whether its `Root` runs its own match, or is given a `match` or a `state`. */
export interface BoardContext<Options, State, Action, Event, Labels> {
  /** The viewer's state. It holds no secret that the viewer may not know. */
  readonly state: State;
  /** Who acts next, or null when the game is over. */
  readonly toAct: Seat | "chance" | null;
  /** How the game ended, or null while it goes on. */
  readonly outcome: Outcome | null;
  /** Whether one of this user's seats is to act, and no move is pending. */
  readonly canAct: boolean;
  /** The action that `onAction`'s promise has yet to confirm. `state` shows it already. */
  readonly pending: Action | undefined;
  /** Plays or sends this user's action. If it is refused, shows and announces why, and returns false. */
  act(action: Action): boolean;
  /** Why the rules would refuse an action now, if they would. It plays nothing. */
  objectionTo(action: Action): Refusal | undefined;
  /** The match that is shown, whose `state` holds the secrets. It is undefined if the `Root` was given a `state`. */
  readonly match: MatchControls<Options, State, Action, Event> | undefined;
  /** Every string, the app's own included. */
  readonly labels: Labels;
  /** The rules in use. */
  readonly engine: Engine<Options, State, Action, Event>;
  /** Whose view `state` is. */
  readonly viewer: Viewer;
  /** The seats that this user moves. */
  readonly playAs: readonly Seat[];
  /** The events so far. */
  readonly log: EventLog<Event>;
  /** The latest reason of a bot whose reasons the viewer may know. */
  readonly why: string | undefined;
  /** The annotations of the bot that gave `why`, then the app's, then what the user has drawn. */
  readonly annotations: readonly Annotations[];
  /** Shows what the user has drawn. The `Drawing` part calls it. */
  showDrawn(annotations?: Annotations): void;
  /** Why the last action was refused. It is a new object each time. */
  readonly refusal: Omit<Refusal, "ok"> | undefined;
  /** False if the `Root` has `controls={false}`. */
  readonly hasControls: boolean;
}

/** The context of any game's board, for the parts that all games share. */
export interface AnyBoard extends Omit<BoardContext<unknown, unknown, unknown, unknown, CommonLabels>, "match"> {
  readonly match: AnyControls | undefined;
}

/** A context that a game's `Root` provides. `game` is what the manual imports its parts as, such as `"Quoridor"`. */
export function createRootContext<Value>(game: string): Context<Value | null> {
  return Object.assign(createContext<Value | null>(null), { displayName: game });
}

/** The value of such a context. `user` is the part or hook that asks, for the message if there is no `Root`. */
export function useRootContext<Value>(context: Context<Value | null>, user = "useBoard"): Value {
  const value = useContext(context);
  const game = context.displayName;
  if (value === null) throw new Error(`${game}.${user} must be used inside a ${game}.Root.`);
  return value;
}
