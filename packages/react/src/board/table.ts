import type { Annotations, Engine, Outcome, Refusal, Seat, Seats } from "gridplay/engines";
import type { ComponentType } from "react";
import type { MatchControls } from "../match/controls.ts";
import type { BoardLabels, CommonLabels } from "./labels.ts";
import type { Viewer } from "./props.ts";

/** The events up to the state shown. An array is one, and a match gives one without copying. */
export interface EventLog<Event> {
  readonly length: number;
  at(index: number): Event | undefined;
}

/** What a board's view draws and plays through: the same whether the board is alone, controlled or in a match. */
export interface Table<Options, State, Action, Event> {
  /** The viewer's state. It holds no secret that the viewer may not know. */
  readonly state: State;
  readonly toAct: Seat | "chance" | null;
  readonly outcome: Outcome | null;
  readonly viewer: Viewer;
  /** The seats that this user moves. */
  readonly playAs: readonly Seat[];
  /** Whether one of them is to act. */
  readonly canAct: boolean;
  readonly log: EventLog<Event>;
  /** The latest reason of a bot whose reasons the viewer may know. */
  readonly why: string | undefined;
  /** That bot's annotations, then the app's. */
  readonly annotations: readonly Annotations[];
  /** The refusal to show. It is a new object each time, so that a repeat is announced again. */
  readonly refusal: Omit<Refusal, "ok"> | undefined;
  /** Undefined on a controlled board. */
  readonly match: MatchControls<Options, State, Action, Event> | undefined;
  /** Whether the board runs its own match, and so has the buttons that a `Timeline` would. */
  readonly isLone: boolean;
  readonly hasControls: boolean;
  /** Plays or sends this user's action. If it is refused, shows and announces why, and returns false. */
  act(action: Action): boolean;
}

/** What a board's view is rendered with. `props` are the user's own, for the board's extra props. */
export interface ViewProps<Options, State, Action, Event, Labels, Props> {
  readonly table: Table<Options, State, Action, Event>;
  readonly labels: Labels;
  readonly props: Props;
}

/** All that is particular to one board. */
export interface BoardDefinition<Options, State, Action, Event, Labels extends BoardLabels<State, Event>, Props> {
  readonly engine: Engine<Options, State, Action, Event>;
  readonly View: ComponentType<ViewProps<Options, State, Action, Event, Labels, Props>>;
  /** The board's own default strings. */
  readonly labels: Omit<Labels, keyof CommonLabels>;
  /** The board's own style rules, on classes that start with `gp-`. */
  readonly css: string;
  /** How many seats a game in this state has. */
  seatCount(state: State): number;
  /** In a game with secrets, someone who only watches gets seat 1's view unless they ask for more. */
  readonly hasSecrets?: boolean;
  /** A lone board's defaults for `useMatch`. */
  readonly seats?: Seats<State, Action>;
  readonly delayMs?: number;
  readonly autoPlay?: boolean;
}
