import type { BattleEngine, BattleOdds, BattleOptions } from "gridplay/engines/battle";
import type { ReactNode } from "react";
import type { FrameProps } from "../../../board/props.ts";
import type { BattlePiece } from "../picture/pieces.tsx";
import type { TeamBuilderLabels } from "./labels.ts";

/** The types in each team, by name. A team that is left out is bought at random, so this spreads into a battle's options. */
export interface LineUp {
  /** Team A's members, in order. */
  readonly teamA?: readonly string[];
  /** Team B's members, in order. */
  readonly teamB?: readonly string[];
}

/** One battle. It spreads into the props of a `BattleLog`, and `useMatch` takes it as it is. */
export interface BattleSetup {
  /** The line-up and its gold. */
  readonly options: Partial<BattleOptions>;
  /** The seed that gives this battle. */
  readonly seed: number;
}

/** The props of `TeamBuilder`. */
export interface TeamBuilderProps extends FrameProps {
  /** An engine from `createBattle`, whose classes are sold beside the handout's five. */
  readonly engine?: BattleEngine;
  /** What each team may spend. By default 1,000. */
  readonly gold?: number;
  /** The names of the types for sale. By default all that the engine knows. */
  readonly availTypes?: readonly string[];
  /** The line-up, when the app owns it. */
  readonly value?: LineUp;
  /** The line-up at first, when the builder owns it. By default both teams are empty. */
  readonly defaultValue?: LineUp;
  /** Called with the line-up after each purchase or sale. */
  readonly onChange?: (lineUp: LineUp) => void;
  /** How many battles the odds come from: 2,000 by default. With 0 there are no odds. */
  readonly battles?: number;
  /** The seed of the first of the battles that the odds come from. By default 0. */
  readonly seed?: number;
  /** Called when the odds of a line-up are complete. */
  readonly onOdds?: (odds: BattleOdds) => void;
  /** Adds a Watch button to each result, and is called with a battle that ended that way. */
  readonly onWatch?: (battle: BattleSetup) => void;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<TeamBuilderLabels>;
  /** Draws your own members, in SVG. Return `undefined` for ours. `currentColor` is the team's colour. */
  readonly renderPiece?: (piece: BattlePiece) => ReactNode;
}
