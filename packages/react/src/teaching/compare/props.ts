import type { BotResult, CompareSetup, Comparison, Engine, Seat } from "gridplay/engines";
import type { ComponentType } from "react";
import type { MatchControls } from "../../board/match-controls.ts";
import type { FrameProps } from "../../board/props.ts";
import type { Viewer } from "../../picture/figure.tsx";
import type { CompareLabels } from "./labels.ts";

/** What `Compare` gives the board that replays a game. Every board takes these. */
export interface ReplayBoardProps<Options, State, Action, Event> {
  /** The chosen game. */
  readonly match: MatchControls<Options, State, Action, Event>;
  /** Empty: a replay is watched. */
  readonly playAs: readonly Seat[];
  /** Whose view is shown. */
  readonly viewer: Viewer;
  /** For the board's own `<style>`. */
  readonly nonce?: string;
}

/**
 * The props of `Compare`. It runs again when the engine, the bots' names, the options or the seeds change in value.
 * Functions may be written inline, so another bot or measure under the same name needs a new `key`.
 */
export interface CompareProps<Options, State, Action, Event>
  extends Omit<CompareSetup<NoInfer<Options>, NoInfer<State>, NoInfer<Action>>, "signal" | "onProgress">,
    FrameProps {
  /** The game. */
  readonly engine: Engine<Options, State, Action, Event>;
  /** The game's board, such as `BotCleanBoard`, on which a chosen game is replayed. Without one there is only the plot. */
  readonly board?: ComponentType<NoInfer<ReplayBoardProps<Options, State, Action, Event>>>;
  /** Whose view a replay shows. By default everything. */
  readonly viewer?: Viewer;
  /** The pause between a replay's moves, in milliseconds at speed 1. By default 300. */
  readonly delayMs?: number;
  /** Whether the games start by themselves. By default they do; otherwise a button starts them. */
  readonly autoRun?: boolean;
  /** Called with what `compareBots` gave. */
  readonly onResult?: (result: NoInfer<Comparison<Options, State, Action>>) => void;
  /** Replaces any visible or spoken string. With a `measure`, name it in `labels.measure`. */
  readonly labels?: Partial<CompareLabels>;
}

/** What the inner components take. They only hand a game's values back to its own engine and board. */
export interface ContestProps {
  readonly setup: CompareProps<unknown, unknown, unknown, unknown>;
  readonly labels: CompareLabels;
}

export type AnyResult = BotResult<unknown, unknown, unknown>;
export type AnyRun = AnyResult["runs"][number];
