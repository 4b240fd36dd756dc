import type { Square } from "gridplay/engines";
import { type BotCleanCell, type BotCleanState, sightOf } from "gridplay/engines/botclean";
import type { ReactElement, ReactNode } from "react";
import { Arrow, Heat, type Locate, Notes, toneColor } from "../../../grid/Annotations.tsx";
import { Coordinates } from "../../../grid/Coordinates.tsx";
import { type Cell, seatColor, squaresPath, translateTo, UNIT } from "../../../grid/geometry.ts";
import { Piece } from "../../../grid/Piece.tsx";
import { useBoard } from "../context.ts";
import { useView } from "../view.ts";
import { Dirt, Robot, Sparkles } from "./pieces.tsx";
import { routePoints } from "./routes.ts";

const GAP = 6;
const TRAIL_STEPS = 8;
// On a longer side only every fifth number has room.
const FULLY_NUMBERED = 16;

interface StateProps {
  readonly state: BotCleanState;
}

/** The frame round the cells. It grows with the grid, so that the numbers in it keep their size on the screen. */
export function marginOf({ height, width }: BotCleanState, showCoordinates = true): number {
  return Math.max(5, height, width) * (showCoordinates ? 5.6 : 2);
}

function Numbers({ state }: StateProps): ReactElement {
  const margin = marginOf(state);
  const every = Math.max(state.height, state.width) > FULLY_NUMBERED ? 5 : 1;
  const names = (length: number): string[] => Array.from({ length }, (_, index) => (index % every ? "" : `${index}`));
  const inset = -margin * 0.45;
  return (
    <Coordinates rows={names(state.height)} cols={names(state.width)} x={inset} y={inset} fontSize={margin * 0.54} />
  );
}

/** Four dots for each of the last steps, the oldest the faintest. */
function Track({ state: { trail, bot } }: StateProps): ReactNode {
  const stops = [...trail.slice(-TRAIL_STEPS), bot].reverse();
  return [...stops.slice(1).entries()].map(([age, [row, col]]) => {
    const [toRow, toCol] = stops[age] as BotCleanCell;
    const nextDot = `m${((toCol - col) * UNIT) / 4} ${((toRow - row) * UNIT) / 4}h0`;
    const dots = `M${(col + 0.5) * UNIT} ${(row + 0.5) * UNIT}h0${nextDot.repeat(3)}`;
    return <path key={age} className="gp-botclean-track" d={dots} opacity={0.5 * (1 - age / TRAIL_STEPS)} />;
  });
}

/** A veil over each cell that the robot does not see, with stripes if it never has. */
function Fog({ state }: StateProps): ReactNode {
  return Array.from({ length: state.height * state.width }, (_, index) => {
    const cell = [Math.floor(index / state.width), index % state.width] as const;
    const sight = sightOf(state, cell);
    if (sight === "visible") return null;
    return (
      <g
        key={`${cell}`}
        className="gp-botclean-fog"
        data-unseen={sight === "unseen" || undefined}
        transform={translateTo(cell)}
      >
        <rect x={3} y={3} width={94} height={94} rx={10} />
        {sight === "unseen" && <path d="m16 44 28-28M16 74l58-58M26 84l58-58M56 84l28-28" />}
      </g>
    );
  });
}

/** The annotations' arrows. A plain one has the robot's colour. */
function Routes({ locate }: { readonly locate: Locate }): ReactNode {
  const { state, annotations } = useBoard();
  return annotations
    .flatMap(({ arrows }) => arrows ?? [])
    .map(({ from, via = [], to, tone = "info" }, index) => {
      const cells = [from, ...via, to].map(locate).filter((cell) => !!cell);
      return (
        // biome-ignore lint/suspicious/noArrayIndexKey: annotations have no identity
        <Arrow key={index} cells={routePoints(cells, state)} color={tone === "info" ? seatColor(1) : toneColor(tone)} />
      );
    });
}

/** The whole picture, from the bottom up. */
export function Scene(): ReactElement {
  const { state, annotations, log } = useBoard();
  const { renderPiece, showCoordinates = true, showTrail = true } = useView();
  const { height, width, bot } = state;
  const isPartial = state.variant === "partial";
  const isAnnotated = annotations.length > 0;
  const isWithin = (index: number, count: number): boolean => Number.isInteger(index) && index >= 0 && index < count;
  const locate = (square: Square): Cell | undefined =>
    Array.isArray(square) && isWithin(square[0], height) && isWithin(square[1], width)
      ? [square[0], square[1]]
      : undefined;
  const [latest, earlier] = [1, 2].map((back) => (log.length >= back ? log.at(log.length - back)?.type : undefined));
  const hasJustCleaned = latest === "cleaned" || (latest === "ended" && earlier === "cleaned");
  const splash = (cell: BotCleanCell): ReactElement => (
    <Dirt key={`${cell}`} row={cell[0]} col={cell[1]} renderPiece={renderPiece} />
  );
  // Lines grow with the grid, so that they keep their width on the screen.
  const lineWidth = 2.5 + 0.4 * Math.max(height, width);

  return (
    <>
      <path className="gp-squares" d={squaresPath(height, width, GAP)} />
      {showCoordinates && <Numbers state={state} />}
      {isAnnotated && <Heat annotations={annotations} locate={locate} />}
      {showTrail && <Track state={state} />}
      <g strokeWidth={lineWidth}>{isAnnotated && !isPartial && <Routes locate={locate} />}</g>
      {state.dirt.map(splash)}
      {isPartial && <Fog state={state} />}
      <g opacity={0.5}>{state.hiddenDirt?.map(splash)}</g>
      <g strokeWidth={lineWidth}>
        {/* Fog would hide a route into it. */}
        {isAnnotated && isPartial && <Routes locate={locate} />}
        {isAnnotated && <Notes annotations={annotations.map(({ marks }) => ({ marks }))} locate={locate} />}
      </g>
      {hasJustCleaned && <Sparkles at={bot} />}
      <Piece at={bot} color={seatColor(1)}>
        <Robot at={bot} isPleased={hasJustCleaned} renderPiece={renderPiece} />
      </Piece>
    </>
  );
}
