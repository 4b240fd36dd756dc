import type { Square } from "gridplay/engines";
import { type BotCleanCell, type BotCleanState, sightOf } from "gridplay/engines/botclean";
import type { ReactElement, ReactNode } from "react";
import { drawHeat, drawNotes } from "../grid/annotations.tsx";
import { type Cell, onSquare, seatColor, squaresPath, UNIT } from "../grid/geometry.tsx";
import { dirt, fog, robot, sparkles } from "./pieces.tsx";
import type { BotCleanBoardProps, BotCleanTable } from "./props.ts";
import { drawRoutes } from "./routes.ts";

const GAP = 6;
const TRAIL_STEPS = 8;
const DIRT_COLOR = "var(--gp-dirt)";
// On a longer side only every fifth number has room.
const FULLY_NUMBERED = 16;

/** The frame round the cells. It grows with the grid, so that the numbers in it keep their size on the screen. */
export function marginOf({ height, width }: BotCleanState, showCoordinates = true): number {
  return Math.max(5, height, width) * (showCoordinates ? 5.6 : 2);
}

function coordinates(state: BotCleanState): ReactNode {
  const margin = marginOf(state);
  const every = Math.max(state.height, state.width) > FULLY_NUMBERED ? 5 : 1;
  const numbers = (count: number): number[] => [...Array(count).keys()].filter((index) => index % every === 0);
  const text = (index: number, x: number, y: number): ReactElement => (
    <text key={`${x} ${y}`} x={x} y={y} style={{ fontSize: margin * 0.54 }}>
      {index}
    </text>
  );
  return [
    ...numbers(state.width).map((col) => text(col, (col + 0.5) * UNIT, -margin * 0.45)),
    ...numbers(state.height).map((row) => text(row, -margin * 0.45, (row + 0.5) * UNIT)),
  ];
}

/** Four dots for each of the last steps, the oldest the faintest. */
function track({ trail, bot }: BotCleanState): ReactNode {
  const stops = [...trail.slice(-TRAIL_STEPS), bot].reverse();
  return [...stops.slice(1).entries()].map(([age, [row, col]]) => {
    const [toRow, toCol] = stops[age] as BotCleanCell;
    const nextDot = `m${((toCol - col) * UNIT) / 4} ${((toRow - row) * UNIT) / 4}h0`;
    const dots = `M${(col + 0.5) * UNIT} ${(row + 0.5) * UNIT}h0${nextDot.repeat(3)}`;
    return <path key={age} className="gp-botclean-track" d={dots} opacity={0.5 * (1 - age / TRAIL_STEPS)} />;
  });
}

function fogOver(state: BotCleanState): ReactNode {
  if (state.variant !== "partial") return null;
  return Array.from({ length: state.height * state.width }, (_, index) => {
    const cell = [Math.floor(index / state.width), index % state.width] as const;
    const sight = sightOf(state, cell);
    return sight !== "visible" && onSquare(index, cell, fog(sight === "unseen"));
  });
}

/** The whole picture, from the bottom up. */
export function scene(
  { state, annotations, log }: BotCleanTable,
  { renderPiece, showCoordinates = true, showTrail = true }: BotCleanBoardProps,
): ReactElement {
  const { height, width, bot } = state;
  const isWithin = (index: number, count: number): boolean => Number.isInteger(index) && index >= 0 && index < count;
  const locate = (square: Square): Cell | undefined =>
    Array.isArray(square) && isWithin(square[0], height) && isWithin(square[1], width)
      ? (square as unknown as Cell)
      : undefined;
  const recent = [1, 2].map((back) => (log.length >= back ? log.at(log.length - back)?.type : undefined));
  const hasJustCleaned = recent[0] === "cleaned" || (recent[0] === "ended" && recent[1] === "cleaned");
  const splash = (cell: BotCleanCell): ReactElement =>
    onSquare(`${cell}`, cell, <g className="gp-botclean-new">{dirt(cell, renderPiece)}</g>, DIRT_COLOR);
  // Fog lies over the dirt, and would hide a route into it.
  const routes = drawRoutes(annotations, state, locate);

  return (
    <>
      <path className="gp-squares" d={squaresPath(height, width, GAP)} />
      {showCoordinates && coordinates(state)}
      {drawHeat(annotations, locate)}
      {showTrail && track(state)}
      {state.variant !== "partial" && routes}
      {state.dirt.map(splash)}
      {fogOver(state)}
      {state.variant === "partial" && routes}
      <g opacity={0.5}>{state.hiddenDirt?.map(splash)}</g>
      {drawNotes(
        annotations.map(({ marks }) => ({ marks })),
        locate,
      )}
      {hasJustCleaned && onSquare("sparkles", bot, sparkles(), "var(--gp-heat)")}
      {onSquare("robot", bot, robot(bot, hasJustCleaned, renderPiece), seatColor(1))}
    </>
  );
}
