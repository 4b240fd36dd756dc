import type { Annotations, Engine, Outcome, Refusal, Seat } from "gridplay/engines";
import type { CSSProperties } from "react";
import type { MatchControls, UseMatchOptions } from "../match/controls.ts";

/** Whose view a board shows: a seat's, or everything, as a teacher sees it. */
export type Viewer = Seat | "all";

/** The props of every component's outer element. */
export interface FrameProps {
  /** Light or dark. By default `--gridplay-scheme`, and without that the user's system, decides. */
  readonly theme?: "light" | "dark";
  /** A class for the outer element. */
  readonly className?: string;
  /** Styles for the outer element, `--gridplay-*` variables too. */
  readonly style?: CSSProperties | (CSSProperties & Readonly<Record<`--${string}`, string | number>>);
  /** The nonce for the component's own `<style>`, on a page whose Content Security Policy asks for one. */
  readonly nonce?: string;
}

/** The props that all boards share. A board runs its own match unless it is given a `match` or a `state`. */
export interface BoardProps<Options, State, Action, Event, Labels>
  extends UseMatchOptions<Options, State, Action>,
    FrameProps {
  /** An engine for this game in place of the built-in one, such as `createBattle` makes. A `match` brings its own. */
  readonly engine?: Engine<Options, State, Action, Event>;
  /** A match from `useMatch`, to show and to play in. */
  readonly match?: MatchControls<Options, State, Action, Event>;
  /** The state or view to draw, when the app or its server owns the game. Alone, it is a diagram. */
  readonly state?: State;
  /** With `state`: the game's events so far. Those that are new since the last render are announced. */
  readonly events?: readonly Event[];
  /** With `state`: why the owner refused the last action. */
  readonly refusal?: Omit<Refusal, "ok"> | null;
  /** Whose view is shown. By default the seat that this user plays. */
  readonly viewer?: Viewer;
  /** The seats that this user moves; none to watch. By default every seat that has no bot. */
  readonly playAs?: readonly Seat[];
  /** Called with each legal action that this user makes. */
  readonly onAction?: (action: Action, seat: Seat) => void;
  /** Called when the game on the board comes to its end. */
  readonly onEnd?: (outcome: Outcome) => void;
  /** Marks, arrows and heat to draw, beside the bots' own. */
  readonly annotations?: Annotations;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<Labels>;
  /** Whether the row of buttons is shown. By default it is, except on a diagram. */
  readonly controls?: boolean;
}
