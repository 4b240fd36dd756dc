import { type BotCleanMove, botclean, moveToward, sightOf } from "gridplay/engines/botclean";
import { type CSSProperties, type ReactElement, useEffect, useRef } from "react";
import { controlRow, messageLine } from "../board/parts.tsx";
import type { Cell } from "../grid/geometry.tsx";
import { SquareGrid, type SquareInfo } from "../grid/SquareGrid.tsx";
import { moveOfKey, type PadMoves, pad } from "../pad/pad.tsx";
import type { BotCleanLabels } from "./labels.ts";
import { figures, inputText } from "./panel.tsx";
import type { BotCleanBoardProps, BotCleanTable } from "./props.ts";
import { marginOf, scene } from "./scene.tsx";

interface BotCleanViewProps {
  readonly table: BotCleanTable;
  readonly labels: BotCleanLabels;
  readonly props: BotCleanBoardProps;
}

const MOVES: PadMoves<BotCleanMove> = {
  moves: { up: "UP", left: "LEFT", centre: "CLEAN", right: "RIGHT", down: "DOWN" },
  centreKey: "c",
};

export function BotCleanView({ table, labels, props }: BotCleanViewProps): ReactElement {
  const { state, canAct, outcome, playAs } = table;
  const engine = table.match?.engine ?? props.engine ?? botclean;
  const drives = playAs.length > 0;
  const dirty = new Set([...state.dirt, ...(state.hiddenDirt ?? [])].map((cell) => cell.join(" ")));
  const robotAt = state.bot.join(" ");
  const ending = outcome?.winner ? labels.allClean : labels.outOfMoves;
  const layout = useRef<HTMLDivElement>(null);
  const isDrivenByKey = useRef(false);

  // The cursor rides along with a robot that keys drive, so that the arrows explore from where it is.
  useEffect(() => {
    if (!isDrivenByKey.current || !layout.current?.querySelector('[role="gridcell"]:focus')) return;
    isDrivenByKey.current = false;
    layout.current.querySelector<HTMLElement>(`[data-square="${robotAt}"]`)?.focus();
  }, [robotAt]);

  function onKey(key: string): boolean {
    const move = drives && moveOfKey(MOVES, key);
    isDrivenByKey.current = !!move;
    if (move) table.act(move);
    return !!move;
  }

  function choose(cell: Cell): void {
    isDrivenByKey.current = false;
    table.act(moveToward(state.bot, cell));
  }

  function describe(at: Cell): SquareInfo {
    const id = at.join(" ");
    const facts = { at, hasRobot: id === robotAt, hasDirt: dirty.has(id), sight: sightOf(state, at) };
    const holds = [facts.hasRobot && "robot", facts.hasDirt && "dirt"].filter(Boolean).join(" ");
    return { id, label: labels.square(facts), legal: canAct, holds };
  }

  return (
    <div
      ref={layout}
      className="gp-layout gp-botclean"
      style={{ "--gp-side-cells": Math.max(state.height, state.width) } as CSSProperties}
    >
      <SquareGrid
        rows={state.height}
        cols={state.width}
        margin={marginOf(state, props.showCoordinates)}
        label={labels.grid}
        help={drives ? labels.help : undefined}
        home={state.bot}
        square={describe}
        onChoose={choose}
        onKey={onKey}
      >
        {scene(table, props)}
      </SquareGrid>
      <div className="gp-panel">
        <p className="gp-title">{outcome ? ending : labels.goal(state.variant)}</p>
        {figures(state, engine.score?.(state) ?? 0, labels)}
        {drives &&
          table.hasControls &&
          pad(MOVES, { labels, onMove: table.act, disabled: !!outcome, isCentreDue: dirty.has(robotAt) })}
        {table.isLone && controlRow(table, labels)}
        {(table.match || drives || table.refusal) &&
          messageLine(table, labels, canAct && state.moves === 0 ? labels.tip : undefined)}
        {props.showInput !== false && inputText(state, labels)}
        {props.children}
      </div>
    </div>
  );
}
