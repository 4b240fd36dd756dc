// biome-ignore-all lint/correctness/noComponentHookFactories: each board calls this once, as its module loads
import type { Engine } from "gridplay/engines";
import { type ForwardRefExoticComponent, forwardRef, type ReactElement, type RefAttributes, useMemo } from "react";
import type { MatchControls, UseMatchOptions } from "../match/controls.ts";
import { useMatch } from "../match/use-match.ts";
import { Boundary, invalidNotice } from "./Boundary.tsx";
import { Frame } from "./Frame.tsx";
import { type BoardLabels, commonLabels } from "./labels.ts";
import type { BoardProps } from "./props.ts";
import type { BoardDefinition } from "./table.ts";
import { useAnnouncement } from "./use-announcement.ts";
import { useTable } from "./use-table.ts";

/** A board component. Its `ref` is its outer element. */
export type BoardComponent<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>> & {
  /** The `id` of the engine whose games it draws. */
  readonly game: string;
  /** What it passes to `useMatch` when it is alone and its props say nothing. */
  readonly defaults: Pick<UseMatchOptions<unknown, never, unknown>, "seats" | "delayMs" | "autoPlay">;
};

/** Checked before drawing, not caught during it, because a server render has no error boundary. */
function faultOf(engine: Pick<Engine<never, never, never, never>, "checkState">, state: unknown): unknown {
  try {
    return engine.checkState?.(state);
  } catch (thrown) {
    return thrown;
  }
}

/** Makes a board that works alone, controlled and with a match, from a view that only draws a table. */
export function createBoard<
  Options,
  State,
  Action,
  Event,
  Labels extends BoardLabels<State, Event>,
  Props extends BoardProps<Options, State, Action, Event, Labels>,
>(definition: BoardDefinition<Options, State, Action, Event, Labels, Props>): BoardComponent<Props> {
  const { engine, View, css, seats, delayMs, autoPlay } = definition;
  interface Parts {
    readonly props: Props;
    readonly labels: Labels;
    readonly match?: MatchControls<Options, State, Action, Event>;
  }

  function Seated({ props, labels, match }: Parts): ReactElement {
    const table = useTable(
      definition as BoardDefinition<Options, State, Action, Event, Labels, never>,
      props,
      match,
      labels,
    );
    const [text, serial] = useAnnouncement(table, labels);
    const { toAct, outcome, canAct } = table;
    return (
      <div
        className="gp-card"
        data-to-act={toAct}
        data-can-act={canAct}
        data-winner={outcome && (outcome.winner ?? "")}
      >
        <View table={table} labels={labels} props={props} />
        <div role="status" aria-live="polite" className="gp-unseen">
          <span key={serial}>{text}</span>
        </div>
      </div>
    );
  }

  function seat(parts: Parts, fault: unknown): ReactElement {
    if (fault) return invalidNotice(parts.labels, fault);
    return (
      <Boundary labels={parts.labels}>
        <Seated {...parts} />
      </Boundary>
    );
  }

  function Lone({ props, labels }: Parts): ReactElement {
    const match = useMatch(props.engine ?? engine, {
      ...props,
      seats: props.seats ?? (props.playAs?.some((mine) => seats?.[mine]) ? undefined : seats),
      delayMs: props.delayMs ?? delayMs,
      autoPlay: props.autoPlay ?? autoPlay,
    });
    return seat({ props, labels, match }, match.error);
  }

  const Board = forwardRef<HTMLDivElement, Props>((given, ref) => {
    const props = given as unknown as Props;
    const { match, state } = props;
    const labels = useMemo(
      () => ({ ...commonLabels, ...definition.labels, ...props.labels }) as Labels,
      [props.labels],
    );
    const fault = useMemo(() => state !== undefined && faultOf(props.engine ?? engine, state), [props.engine, state]);
    return (
      <Frame {...props} name={engine.id} label={labels.board} css={css} outerRef={ref}>
        {match || state !== undefined ? (
          seat({ props, labels, match }, match ? match.error : fault)
        ) : (
          <Lone props={props} labels={labels} />
        )}
      </Frame>
    );
  });
  return Object.assign(Board, {
    game: engine.id,
    defaults: { seats, delayMs, autoPlay },
  }) as unknown as BoardComponent<Props>;
}
