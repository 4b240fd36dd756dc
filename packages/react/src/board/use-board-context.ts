import { type Annotations, type Engine, type Reasoning, type Refusal, refuse, type Seat } from "gridplay/engines";
import { useMemo, useState } from "react";
import { isPromise } from "#engines";
import type { Viewer } from "../picture/figure.tsx";
import { isSame } from "../picture/is-same.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { checkProps } from "./check-props.ts";
import type { BoardContext } from "./context.ts";
import type { GameDefinition } from "./definition.ts";
import type { BoardLabels } from "./labels.ts";
import type { AnyControls } from "./match-controls.ts";
import type { ControlledProps } from "./props.ts";
import { useLastAction } from "./use-last-action.ts";

// Enough to reach past chance and the other seats; a battle, which is all chance, must not be searched to its start.
const LOOK_BACK = 8;

/** Where a board's game comes from, and who is at it. */
type Source<Options, State, Action, Event> = Omit<ControlledProps<Options, State, Action, Event, unknown>, "labels"> & {
  readonly engine: Engine<Options, State, Action, Event>;
  readonly fault?: unknown;
};

/** A game that can be shown. */
interface Shown<Board> {
  readonly board: Board;
  /** The `data-*` attributes of its `Root`. */
  readonly facts: object;
}

function lastVisibleMove(match: AnyControls, viewer: Viewer): Reasoning | undefined {
  for (let step = match.step; step > match.step - LOOK_BACK; step--) {
    const move = match.moveAt(step);
    if (move?.seat !== "chance" && (viewer === "all" || move?.seat === viewer)) return move;
  }
  return undefined;
}

/** Settles who sees what and who may move, for a board with a match or with a `state`. */
export function useBoardContext<Options, State, Action, Event, Labels extends BoardLabels<State, Event>>(
  game: GameDefinition<Options, State, Action, Event, Labels>,
  source: Source<Options, State, Action, Event>,
  labels: Labels,
): Attempt<Shown<BoardContext<Options, State, Action, Event, Labels>>> {
  const { engine, match, events, annotations, refusal, onAction } = source;
  const whole = (match ?? source).state as State;
  const isControlled = !match;
  const lastAction = useLastAction<State, Action>(whole, isControlled);
  const given = source.outcome?.reason === undefined ? undefined : source.outcome;
  const pending = given ? undefined : lastAction.pending;
  const drawn = pending?.after ?? whole;
  const [sketch, showDrawn] = useState<Annotations>();
  const soundState = useMemo(
    () => attempt(() => isControlled && engine.checkState?.(whole)),
    [isControlled, engine, whole],
  );
  const soundProps = useMemo(
    () =>
      attempt(() => checkProps({ events, annotations, refusal, outcome: given, playAs: source.playAs }, game.canShow)),
    [game, events, annotations, refusal, given, source.playAs],
  );
  // Each seat's view is made once for a state, so that parts can tell by its identity whether the game has moved.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is emptied for each state
  const views = useMemo(() => new Map<Viewer, State>([["all", drawn]]), [engine.view, drawn]);

  if (source.fault) return { fault: source.fault };
  if (match?.error) return { fault: match.error };
  if ("fault" in soundState) return soundState;
  if ("fault" in soundProps) return soundProps;

  return attempt(() => {
    const outcome = match ? match.outcome : (engine.outcome(whole) ?? given ?? null);
    const toAct = outcome ? null : engine.toAct(whole);
    const seats = Array.from({ length: game.engine.seatCount?.(whole) ?? 0 }, (_, index) => index + 1);
    const givenSeats = match?.sideLine?.hasOwnSeats ? undefined : source.playAs;
    const playAs = givenSeats ?? seats.filter((seat) => (match ? match.isPerson(seat) : onAction));
    const isToAct = playAs.includes(toAct as Seat);
    const canAct = isToAct && !pending;
    const watchersView = match && game.hasSecrets ? 1 : "all";
    const viewer = source.viewer ?? (isToAct ? (toAct as Seat) : (playAs[0] ?? watchersView));
    if (!views.has(viewer)) views.set(viewer, engine.view(drawn, viewer as Seat));
    const move = match && lastVisibleMove(match, viewer);

    // Such a move is in a side line, of which the app hears nothing.
    const isAside = !!match && (!!match.sideLine || match.step < match.latest);

    function judge(action: Action): { readonly ok: true } | Refusal {
      if (outcome?.reason) return refuse("game-over", "The game is over.");
      if (!canAct && !outcome) return refuse("not-your-turn", labels.notYourTurn);
      if (match) return match.play(action);
      // A view may lack what `apply` needs to play a legal action, but never what it needs to refuse one.
      return (!engine.actions(whole).some((legal) => isSame(legal, action)) && objectionTo(action)) || { ok: true };
    }

    function objectionTo(action: Action): Refusal | undefined {
      const result = isControlled && source.checkMoves === false ? undefined : engine.apply(whole, action);
      return result?.ok === false ? result : undefined;
    }

    function act(action: Action): boolean {
      if (playAs.length === 0 || lastAction.isWaiting()) return false;
      const result = judge(action);
      lastAction.refuse(result.ok ? undefined : result);
      const answer: unknown = result.ok && !isAside && onAction?.(action, toAct as Seat);
      if (isControlled && isPromise(answer)) {
        const played = engine.apply(whole, action);
        lastAction.waitFor(answer, { action, after: played.ok ? played.state : whole });
      }
      return result.ok;
    }

    const board = {
      // A game that is over has no secrets, which a view can tell only of an end on the board.
      state: outcome?.reason ? whole : (views.get(viewer) as State),
      toAct,
      outcome,
      canAct,
      pending: pending?.action,
      act,
      objectionTo,
      match,
      labels,
      engine,
      viewer,
      playAs,
      log: match ? { length: match.eventCountAt(match.step), at: match.eventAt } : (events ?? []),
      why: move?.why,
      annotations: [move?.annotations, annotations, sketch].filter((each) => !!each),
      showDrawn,
      refusal: lastAction.refusal ?? refusal ?? undefined,
      hasControls: source.controls !== false,
    };
    const facts = {
      ...game.facts(board.state, engine),
      "data-to-act": toAct,
      "data-can-act": canAct,
      "data-winner": outcome && (outcome.winner ?? ""),
      "data-reason": outcome?.reason,
      "data-side-line": match?.sideLine ? "" : undefined,
      "data-pending": pending && "",
      "data-refused": board.refusal && labels.refusal(board.refusal),
      "data-stopped": match?.stop && labels.stopped(match.stop),
    };
    return { board, facts };
  });
}
