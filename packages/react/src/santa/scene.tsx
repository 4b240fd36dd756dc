import type { Square } from "gridplay/engines";
import { isOnBoard, type Position, SANTA, type SantaPlayer, type SantaState, STUDENTS } from "gridplay/engines/santa";
import type { ReactElement, ReactNode } from "react";
import { drawHeat, drawNotes } from "../grid/annotations.tsx";
import { type Cell, onSquare, seatColor, squaresPath, UNIT } from "../grid/geometry.tsx";
import type { SantaLabels } from "./labels.ts";
import { bikeCount, playerPiece, sightingPiece, stationPiece } from "./pieces.tsx";
import type { SantaMapProps, SantaTable } from "./props.ts";
import type { Spot } from "./survey.ts";
import { trails } from "./trails.tsx";
import type { BoardWindow } from "./use-window.ts";

const GAP = 8;
const STATION_COLOR = "var(--gp-santa-station)";

const cellOf = ([x, y]: Position): Cell => [x - 1, y - 1];

export function colorOf(player: SantaPlayer | undefined): string {
  return seatColor(player?.role === "santa" ? SANTA : STUDENTS);
}

function tile(className: string): ReactElement {
  return <rect x={GAP / 2} y={GAP / 2} width={UNIT - GAP} height={UNIT - GAP} rx={10} className={className} />;
}

/** Room for the rows' numbers, which grow to four digits. */
export function marginFor({ xsize }: SantaState, { showCoordinates = true }: SantaMapProps): number {
  return showCoordinates ? Math.max(42, 14 + 17 * `${xsize}`.length) : 12;
}

function coordinates({ rows, cols, offset: [top, left] }: BoardWindow, margin: number): ReactNode {
  const text = (key: string, number: number, x: number, y: number): ReactElement => (
    <text key={key} x={x} y={y}>
      {number}
    </text>
  );
  return [
    ...Array.from({ length: cols }, (_, col) => text(`y${col}`, left + col + 1, (col + 0.5) * UNIT, -19)),
    ...Array.from({ length: rows }, (_, row) => text(`x${row}`, top + row + 1, 2 - margin / 2, (row + 0.5) * UNIT)),
  ];
}

/** The players in the order of play. After a catch the two share the square. */
function players(state: SantaState, spots: readonly Spot[], { renderPiece }: SantaMapProps): ReactNode {
  const standing = spots.flatMap((spot) => spot.seen.map((index) => ({ index, spot })));
  // A keyed element that changes its place among its siblings would lose its transition.
  standing.sort((one, other) => one.index - other.index);
  return standing.map(({ index, spot: { position, seen } }) => {
    const player = state.players[index] as SantaPlayer;
    const aside = seen.length > 1 ? `translate(${seen[0] === index ? -9 : 29} 14) scale(.8)` : undefined;
    const piece = <g transform={aside}>{playerPiece(player, index, renderPiece)}</g>;
    return onSquare(index, cellOf(position), piece, colorOf(player));
  });
}

/** A piece shrinks into the top of its square when a probability is written under it. */
function makeRoom({ chance, bikes }: Spot, piece: ReactNode): ReactNode {
  if (chance === undefined) return piece;
  return <g transform={`translate(${bikes === undefined ? 19 : 2} 1) scale(.62)`}>{piece}</g>;
}

function moveMark({ move, bikes, seen, isSighting, chance }: Spot): ReactNode {
  const isBare = bikes === undefined && seen.length === 0 && !isSighting && chance === undefined;
  return move && (isBare ? <circle cx={50} cy={50} r={13} opacity={0.75} /> : tile("gp-santa-target"));
}

/** The whole picture, from the bottom up. */
export function scene(
  { state, annotations }: SantaTable,
  window: BoardWindow,
  spots: readonly Spot[],
  labels: SantaLabels,
  props: SantaMapProps,
): ReactElement {
  const { renderPiece, showCoordinates = true, showRoute = true } = props;
  const { rows, cols, offset } = window;
  const moverColor = colorOf(state.players[state.mover ?? -1]);
  const locate = (square: Square): Cell | null => (isOnBoard(state, square) ? cellOf(square) : null);
  const layer = (color: string, draw: (spot: Spot) => ReactNode): ReactNode =>
    spots.map((spot) => {
      const drawing = draw(spot);
      return drawing && onSquare(`${spot.position}`, cellOf(spot.position), drawing, color);
    });
  const [width, height] = [cols * UNIT, rows * UNIT];
  const hasBike = ({ bikes, seen, isSighting }: Spot): boolean => bikes !== undefined && !seen.length && !isSighting;

  return (
    <>
      <path className="gp-squares" d={squaresPath(rows, cols, GAP)} />
      {showCoordinates && coordinates(window, marginFor(state, props))}
      {/* The rest is placed by its square on the whole board, so moving the window slides no piece. */}
      <svg
        {...{ width, height }}
        viewBox={`${offset[1] * UNIT} ${offset[0] * UNIT} ${width} ${height}`}
        overflow={window.isWhole ? "visible" : "hidden"}
        aria-hidden="true"
      >
        {layer(STATION_COLOR, ({ bikes }) => bikes !== undefined && tile("gp-santa-wash"))}
        {drawHeat(annotations, locate)}
        {layer(moverColor, ({ hasMover }) => hasMover && tile("gp-santa-mover"))}
        {layer(seatColor(SANTA), ({ seen }) => seen.length > 1 && tile("gp-santa-mover"))}
        {trails(state, showRoute)}
        {layer(STATION_COLOR, (spot) => hasBike(spot) && makeRoom(spot, stationPiece(spot.bikes ?? 0, renderPiece)))}
        {layer(
          seatColor(SANTA),
          (spot) =>
            spot.isSighting &&
            !spot.seen.length &&
            makeRoom(spot, sightingPiece(state.sighting?.turn ?? 0, renderPiece)),
        )}
        {layer(moverColor, moveMark)}
        {drawNotes(annotations, locate)}
        {players(state, spots, props)}
        {layer(STATION_COLOR, ({ bikes }) => bikes !== undefined && bikeCount(bikes))}
        {layer(
          "inherit",
          ({ chance, seen, bikes, isSighting }) =>
            chance !== undefined &&
            !seen.length && (
              <text x={50} y={bikes === undefined && !isSighting ? 50 : 76} className="gp-santa-chance">
                {labels.chance(chance)}
              </text>
            ),
        )}
      </svg>
    </>
  );
}
