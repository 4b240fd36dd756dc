import type { Annotations, Engine, Outcome, Refusal, Seat } from "gridplay/engines";
import type { CSSProperties, HTMLAttributes, ReactNode } from "react";
import type { Viewer } from "../picture/figure.tsx";
import type { MatchControls } from "./match-controls.ts";

/** The props of every component's outer element. */
export interface FrameProps {
  /**
   * The colour scheme. `"page"` follows the page's `color-scheme`. By default the variable `--gridplay-scheme` decides.
   * Without it, a whole board follows the user's system, and a bare `Root` follows the page.
   */
  readonly theme?: "light" | "dark" | "page";
  /** A class for the outer element. */
  readonly className?: string;
  /** Styles for the outer element, `--gridplay-*` variables too. */
  readonly style?: CSSProperties | (CSSProperties & Readonly<Record<`--${string}`, string | number>>);
  /** The nonce for the component's `<style>` elements, on a page whose Content Security Policy asks for one. */
  readonly nonce?: string;
}

/** A label, or a table of labels, in which text does wherever a function that gives text does. */
type OrText<Label> = Label extends (...values: never[]) => string
  ? Label | string
  : { [Name in keyof Label]: OrText<Label[Name]> };

/** All that a component takes: its own props, text for any label, and DOM props for its element. */
export type FullProps<Props> = {
  [Name in keyof Props]: Name extends "labels" ? OrText<Props[Name]> : Props[Name];
} & Omit<HTMLAttributes<HTMLDivElement>, keyof Props>;

/** The props of a board whose game somebody else owns: the app, its server, or a `useMatch`. */
export interface ControlledProps<Options, State, Action, Event, Labels> extends FrameProps {
  /**
   * An engine to use in place of the built-in one, such as `createBattle` makes. It is ignored with a `match`. When the
   * engine changes, the moves so far are played again. If the new engine refuses a move, a new game starts.
   */
  readonly engine?: Engine<Options, State, Action, Event>;
  /**
   * A match from `useMatch`, to show and to play in. The board then adds no bots, and ignores `seats`, `options` and the
   * other options of `useMatch`. A whole board also leaves Undo and New game to a `Timeline`.
   */
  readonly match?: MatchControls<Options, State, Action, Event>;
  /**
   * The state or view to draw, when the app or its server owns the game. The owner then plays chance and the bots, and
   * `seats` is ignored. With no `onAction` the board is a diagram.
   */
  readonly state?: State;
  /** With `state`: the game's events so far. They fill the list of moves, and each new event is announced. */
  readonly events?: readonly Event[];
  /** With `state`: why the owner refused the last action. The board shows and announces its `message`. */
  readonly refusal?: Omit<Refusal, "ok"> | null;
  /** With `state`: how the game ended off the board, such as by resignation. An outcome with no `reason` is ignored. */
  readonly outcome?: Outcome | null;
  /** With `state`: set it to `false` to have illegal moves sent to `onAction` too, so that your server can judge them. */
  readonly checkMoves?: boolean;
  /**
   * Whose view is shown: a seat's, or `"all"` for a teacher. By default it is the view of the seat that this user plays.
   * Someone who only watches a game with secrets gets seat 1's view. A bot's reasons are shown only when the viewer is that
   * bot's seat, or `"all"`.
   */
  readonly viewer?: Viewer;
  /** The seats that this user moves, or `[]` to watch. By default they are all the seats that have no bot. */
  readonly playAs?: readonly Seat[];
  /**
   * Called with each legal action that this user makes, except in a side line. With `state`, it may return a promise. The
   * move then shows as pending, and no second move is taken, until `state` changes or the promise settles. If the promise
   * rejects, the move goes back and the error's `message` is shown.
   */
  readonly onAction?: (action: Action, seat: Seat) => void;
  /**
   * Called when the game on the board comes to its end. It is not called for a game that is opened at its end, nor when an
   * end is shown again.
   */
  readonly onEnd?: (outcome: Outcome) => void;
  /** Marks, arrows and heat to draw, beside the bots' own. A square that is not on the board is skipped. */
  readonly annotations?: Annotations;
  /**
   * Replaces any visible or spoken string. A label whose text varies is a function, such as `` (seat) => `Team ${seat}` ``.
   * A string in a function's place is shown exactly as it is: nothing is filled into it.
   */
  readonly labels?: Partial<Labels>;
  /** Whether the buttons are shown. By default they are, except on a diagram. */
  readonly controls?: boolean;
  /** The parts, and anything else. A whole board draws them in its panel. */
  readonly children?: ReactNode;
}
