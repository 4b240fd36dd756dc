import { type Comparison, compareBots, messageOf } from "gridplay/engines";
import { useEffect, useRef, useState } from "react";
import type { CompareProps } from "./props.ts";

/** How far a comparison has come. */
export type Phase<Options, State, Action> =
  | { readonly is: "waiting" }
  | { readonly is: "running"; readonly done: number; readonly total: number }
  | { readonly is: "failed"; readonly cause: string }
  | { readonly is: "done"; readonly result: Comparison<Options, State, Action> };

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** What tells one comparison from another. Functions drop out of JSON, so inline ones restart nothing. */
export function identityOf<Options, State, Action, Event>(props: CompareProps<Options, State, Action, Event>): string {
  const { engine, bots, seat, options, seeds, games, maxSteps } = props;
  return JSON.stringify([engine.id, Object.entries(bots ?? {}), seat, options, seeds, games, maxSteps], withSortedKeys);
}

/** Runs one comparison while it is wanted, and abandons it on unmount. */
export function useComparison<Options, State, Action, Event>(
  props: CompareProps<Options, State, Action, Event>,
): { readonly phase: Phase<Options, State, Action>; setWanted(isWanted: boolean): void } {
  const [isWanted, setWanted] = useState(props.autoRun !== false);
  const [phase, setPhase] = useState<Phase<Options, State, Action>>();
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (done: number, total: number): void => setPhase({ is: "running", done, total });
    const { engine, bots, seat, seats, options, seeds, games, measure, maxSteps } = latest.current;
    compareBots(engine, { bots, seat, seats, options, seeds, games, measure, maxSteps, signal, onProgress }).then(
      (result) => {
        if (signal.aborted) return;
        setPhase({ is: "done", result });
        latest.current.onResult?.(result);
      },
      (thrown) => signal.aborted || setPhase({ is: "failed", cause: messageOf(thrown) }),
    );
    return () => {
      controller.abort();
      setPhase(undefined);
    };
  }, [isWanted]);

  const total = (props.seeds?.length ?? props.games ?? 100) * Object.keys(props.bots ?? {}).length;
  return { phase: isWanted ? (phase ?? { is: "running", done: 0, total }) : { is: "waiting" }, setWanted };
}
