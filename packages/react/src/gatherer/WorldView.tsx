import type { Annotations } from "gridplay/engines";
import { gatherer, type Point } from "gridplay/engines/gatherer";
import { type ReactElement, useMemo, useState } from "react";
import { controlRow, messageLine } from "../board/parts.tsx";
import { Explorer } from "./explorer/Explorer.tsx";
import type { GathererLabels } from "./labels.ts";
import type { GathererTable, OccupancyGridProps } from "./props.ts";
import { usePainting } from "./use-painting.ts";
import { useSteering } from "./use-steering.tsx";
import { worldScene } from "./world-scene.ts";

interface WorldViewProps {
  readonly table: GathererTable;
  readonly labels: GathererLabels;
  readonly props: OccupancyGridProps;
}

// Drivers read the pieces from the page, where a crowd would cost more than it is worth at every tick.
const MOST_LISTED = 200;

function listed(cells: readonly Point[]): string | undefined {
  return cells.length > MOST_LISTED ? undefined : cells.map(({ x, y }) => `${x},${y}`).join(" ");
}

/** Play and Step show whenever a bot has the seat, even if the user may steer too. Undo takes strokes back as well. */
function forButtons(table: GathererTable, undoStroke: (() => void) | undefined): GathererTable {
  const { match } = table;
  if (!match) return table;
  return {
    ...table,
    playAs: match.isPerson(1) ? table.playAs : [],
    match: undoStroke ? { ...match, canUndo: true, undo: undoStroke } : match,
  };
}

/** Whether the step to this state brought events, which every board's live region has then announced. */
function useHadEvents({ state, log }: GathererTable): boolean {
  const [seen, setSeen] = useState({ state, count: log.length, hadEvents: false });
  if (seen.state !== state || seen.count !== log.length) {
    setSeen({ state, count: log.length, hadEvents: seen.count !== log.length });
  }
  return seen.hadEvents;
}

export function WorldView({ table, labels, props }: WorldViewProps): ReactElement {
  const { state, match, playAs, outcome } = table;
  const { gatherers, generators, resources, tick, ending } = state;
  const scene = useMemo(() => worldScene(state, labels), [state, labels]);
  const engine = match?.engine ?? props.engine ?? gatherer;
  const steering = useSteering(table, engine, labels);
  const painting = usePainting(table, props);
  const hadEvents = useHadEvents(table);
  const steered = gatherers[steering.index];
  const canSteer = playAs.length > 0 && !outcome;
  const isRunning = !!match?.playing && !match.isPerson(1) && !outcome;
  const isPicked = canSteer && !isRunning && gatherers.length > 1;
  const ring = useMemo((): Annotations | undefined => steered && { marks: [{ at: steered }] }, [steered]);
  const collected = engine.score?.(state) ?? 0;
  const isStill = !match && playAs.length === 0 && tick === 0;

  return (
    <Explorer
      scene={scene}
      annotations={isPicked && ring ? [...table.annotations, ring] : table.annotations}
      labels={labels}
      props={props}
      followed={gatherers.length === 1 || isPicked ? steered : undefined}
      steering={canSteer ? steering : undefined}
      onPaint={painting.paint}
      message={
        (match || playAs.length > 0 || table.refusal) &&
        messageLine(table, labels, canSteer && tick === 0 ? labels.tip : undefined)
      }
    >
      <div
        data-tick={tick}
        data-collected={collected}
        data-ending={ending ?? undefined}
        data-gatherers={listed(gatherers)}
        data-generators={listed(generators)}
        data-resources={listed(resources)}
      >
        <p className="gp-title">
          {ending
            ? labels.ended(ending, tick)
            : isStill
              ? labels.size(state.width, state.height)
              : labels.tick(tick, state.lastTick)}
        </p>
        {!isStill && <p className="gp-muted">{labels.collected(collected, resources.length)}</p>}
      </div>
      {table.hasControls && playAs.length > 0 && steering.pad}
      {table.isLone && controlRow(forButtons(table, painting.undo), labels)}
      {/* A plain move has no event to announce. A running bot makes too many to listen to. */}
      <p className="gp-unseen" aria-live={isRunning ? "off" : "polite"} data-position data-had-events={hadEvents}>
        {steered && tick > 0 && labels.position(steering.index + 1, steered, tick)}
      </p>
    </Explorer>
  );
}
