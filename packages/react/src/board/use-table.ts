import type { Move, Refusal, Seat } from "gridplay/engines";
import { useEffect, useMemo, useRef, useState } from "react";
import type { MatchControls } from "../match/controls.ts";
import { isSame } from "../match/is-same.ts";
import type { BoardLabels } from "./labels.ts";
import type { BoardProps, Viewer } from "./props.ts";
import type { BoardDefinition, Table } from "./table.ts";

// Enough to reach past chance and the other seats; a battle, which is all chance, must not be searched to its start.
const LOOK_BACK = 8;

function lastVisibleMove<Options, State, Action, Event>(
  match: MatchControls<Options, State, Action, Event>,
  viewer: Viewer,
): Move<Action, Event> | undefined {
  for (let step = match.step; step > match.step - LOOK_BACK; step--) {
    const move = match.moveAt(step);
    if (move?.seat !== "chance" && (viewer === "all" || move?.seat === viewer || match.outcome)) return move;
  }
  return undefined;
}

/** Settles who sees what and who may move, for a board with a match or with a `state`. */
export function useTable<Options, State, Action, Event, Labels extends BoardLabels<State, Event>>(
  { engine: ownEngine, seatCount, hasSecrets }: BoardDefinition<Options, State, Action, Event, Labels, never>,
  props: BoardProps<Options, State, Action, Event, Labels>,
  match: MatchControls<Options, State, Action, Event> | undefined,
  labels: Labels,
): Table<Options, State, Action, Event> {
  const engine = (match ?? props).engine ?? ownEngine;
  const whole = (match ?? props).state as State;
  const toAct = engine.toAct(whole);
  const outcome = engine.outcome(whole);
  const playAs =
    props.playAs ??
    Array.from({ length: seatCount(whole) }, (_, index) => index + 1).filter((seat) =>
      match ? match.isPerson(seat) : props.onAction,
    );
  const canAct = playAs.includes(toAct as Seat);
  const viewer = props.viewer ?? (canAct ? (toAct as Seat) : (playAs[0] ?? (match && hasSecrets ? 1 : "all")));
  const state = useMemo(() => (viewer === "all" ? whole : engine.view(whole, viewer)), [engine, whole, viewer]);
  const move = match && lastVisibleMove(match, viewer);
  const [refused, setRefused] = useState<readonly [State, Omit<Refusal, "ok">]>();

  const wasOver = useRef(outcome);
  useEffect(() => {
    if (outcome && !wasOver.current) props.onEnd?.(outcome);
    wasOver.current = outcome;
  });

  function judge(action: Action): { readonly ok: true } | Refusal {
    if (!canAct && !outcome) return { ok: false, code: "not-your-turn", message: labels.notYourTurn };
    if (match) return match.play(action);
    // A view may lack what `apply` needs to play a legal action, but never what it needs to refuse one.
    return engine.actions(whole).some((legal) => isSame(legal, action)) ? { ok: true } : engine.apply(whole, action);
  }

  return {
    ...{ state, toAct, outcome, viewer, playAs, canAct, match },
    log: match ? { length: match.eventCountAt(match.step), at: match.eventAt } : (props.events ?? []),
    why: move?.why,
    annotations: [move?.annotations, props.annotations].filter((each) => !!each),
    refusal: refused && refused[0] === whole ? refused[1] : (props.refusal ?? undefined),
    isLone: !!match && !props.match,
    hasControls: props.controls ?? (!!match || playAs.length > 0),
    act(action) {
      if (playAs.length === 0) return false;
      const result = judge(action);
      setRefused(result.ok ? undefined : [whole, { ...result }]);
      if (result.ok) props.onAction?.(action, toAct as Seat);
      return result.ok;
    },
  };
}
