import type { Engine } from "gridplay/engines";
import type { ComponentType } from "react";
import type { FrameProps } from "../../board/props.ts";
import type { WalkthroughLabels } from "./labels.ts";
import type { WalkthroughExample } from "./types.ts";

/** What a walkthrough needs of a board. All of gridplay's have it. */
export interface WalkthroughBoardProps<State> {
  /** The state to draw. */
  readonly state?: State;
  /** The state to play on from. */
  readonly defaultState?: State;
}

/** The props of `ConsoleWalkthrough`. */
export interface ConsoleWalkthroughProps<State, Given = undefined, BoardProps = WalkthroughBoardProps<State>>
  extends WalkthroughExample<State, Given>,
    FrameProps {
  /** The heading, and the accessible name. */
  readonly title?: string;
  /** A sentence or two under the title. */
  readonly description?: string;
  /** The reason for each correction, by the id that a cell's `rulings` gives. */
  readonly rulings?: Readonly<Record<string, string>>;
  /** The component that draws what the example shows, such as `SantaMap`. With none, the cells take the whole width. */
  readonly board?: ComponentType<BoardProps & WalkthroughBoardProps<State>>;
  /** More props for the board while it draws a step. */
  readonly boardProps?: NoInfer<Partial<BoardProps>>;
  /** The game's engine. With it, the reader can play on from any step at which someone is to act. */
  readonly engine?: Pick<Engine<never, NoInfer<State>, never, never>, "toAct">;
  /** More props for the board while the reader plays on, such as `seats`. */
  readonly playProps?: NoInfer<Partial<BoardProps>>;
  /** The step to open at, from 0. */
  readonly defaultStep?: number;
  /** Called with the step, from 0, when the reader goes to another. */
  readonly onStep?: (step: number) => void;
  /** Replaces any visible or spoken string. The board's own go in `boardProps` and `playProps`. */
  readonly labels?: Partial<WalkthroughLabels>;
}
