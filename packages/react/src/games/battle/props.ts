import type { BattleAction, BattleEvent, BattleOptions, BattleState } from "gridplay/engines/battle";
import type { ReactNode } from "react";
import type { EventLog } from "../../board/context.ts";
import type { BoardProps } from "../../board/props.ts";
import type { BattlePiece } from "./drawing/pieces.tsx";
import type { BattleLabels } from "./labels.ts";

/** The props of `BattleLog`. Members are named by team and number, such as `"A1"`, in annotations too. */
export interface BattleLogProps
  extends BoardProps<BattleOptions, BattleState, BattleAction, BattleEvent, BattleLabels> {
  /** The member, such as `"B2"`, to whose turns the log is cut down at first. The user can change it. */
  readonly defaultFilter?: string;
  /** Whether the log stands beside the teams. By default it does, except with `state` and no `events`. */
  readonly showLog?: boolean;
  /** Shown under the teams and the log. */
  readonly children?: ReactNode;
  /** Draws your own members, in SVG. Return `undefined` for ours. `currentColor` is the team's colour. */
  readonly renderPiece?: (piece: BattlePiece) => ReactNode;
}

export type BattleEvents = EventLog<BattleEvent>;
