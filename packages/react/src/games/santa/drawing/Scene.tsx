import type { Square } from "gridplay/engines";
import { isOnBoard, type Position, SANTA, type SantaPlayer, type SantaState, STUDENTS } from "gridplay/engines/santa";
import { type ComponentProps, memo, type ReactElement, type ReactNode } from "react";
import { Heat, Notes } from "../../../grid/Annotations.tsx";
import { Coordinates } from "../../../grid/Coordinates.tsx";
import { type Cell, seatColor, squaresPath, translateTo, UNIT } from "../../../grid/geometry.ts";
import { Piece } from "../../../grid/Piece.tsx";
import { useBoard } from "../context.ts";
import { seatOf } from "../players.ts";
import { useView } from "../view.tsx";
import { BikeCount, Player, Sighting, Station } from "./pieces.tsx";
import type { Spot } from "./survey.ts";
import { Trails } from "./Trails.tsx";

const GAP = 8;
const TILE = { x: GAP / 2, y: GAP / 2, width: UNIT - GAP, height: UNIT - GAP, rx: 10 };
const STATION_COLOR = "var(--gp-station)";

interface SpotsProps {
  /** The squares of the window. */
  readonly spots: readonly Spot[];
}

const cellOf = ([x, y]: Position): Cell => [x - 1, y - 1];

/** Room for the rows' numbers, which grow to four digits. */
export function marginFor({ xsize }: SantaState, hasCoordinates: boolean): number {
  return hasCoordinates ? Math.max(42, 14 + 17 * `${xsize}`.length) : 12;
}

/** A piece shrinks into the top of its square when a probability is written under it. */
function makeRoom({ chance, bikes }: Spot): string | undefined {
  return chance === undefined ? undefined : `translate(${bikes === undefined ? 19 : 2} 1) scale(.62)`;
}

/** Flat values, so that a player whom a move leaves alone is not rendered again. */
interface StandingProps extends ComponentProps<typeof Player> {
  readonly x: number;
  readonly y: number;
  /** After a catch, two share the square. */
  readonly side: "left" | "right" | undefined;
}

const Standing = memo(function Standing({ x, y, side, ...player }: StandingProps): ReactElement {
  return (
    <Piece at={cellOf([x, y])} color={seatColor(player.isSanta ? SANTA : STUDENTS)}>
      <g transform={side && `translate(${side === "left" ? -9 : 29} 14) scale(.8)`}>
        <Player {...player} />
      </g>
    </Piece>
  );
});

/** The whole picture, from the bottom up. */
export function Scene({ spots }: SpotsProps): ReactElement {
  const { state, annotations, labels } = useBoard();
  const { window, hasCoordinates, hasRoute, renderPiece } = useView();
  const { rows, cols } = window;
  const [top, left] = window.offset;
  const [width, height] = [cols * UNIT, rows * UNIT];
  const moverColor = seatColor(seatOf(state.players[state.mover ?? -1]));
  const locate = (square: Square): Cell | null => (isOnBoard(state, square) ? cellOf(square) : null);
  const numbers = (length: number, skipped: number): string[] =>
    Array.from({ length }, (_, at) => `${skipped + at + 1}`);

  const standing = spots.flatMap((spot) => spot.seen.map((index) => ({ index, spot })));
  // In the order of play: a keyed element that changes its place among its siblings would lose its transition.
  standing.sort((one, other) => one.index - other.index);

  /** One layer of the picture. */
  function onEachSpot(draw: (spot: Spot) => ReactNode): ReactNode {
    return spots.map((spot) => {
      const drawing = draw(spot);
      return (
        drawing && (
          <g key={`${spot.position}`} transform={translateTo(cellOf(spot.position))}>
            {drawing}
          </g>
        )
      );
    });
  }

  function drawStationTile({ bikes }: Spot): ReactNode {
    return bikes !== undefined && <rect {...TILE} className="gp-santa-wash" />;
  }

  function drawMoverTile({ hasMover, seen }: Spot): ReactNode {
    const isCatch = seen.length > 1;
    return (
      (hasMover || isCatch) && (
        <rect {...TILE} className="gp-santa-mover" color={isCatch ? seatColor(SANTA) : undefined} />
      )
    );
  }

  /** The sighting hides a station's bike, and a player hides both. */
  function drawLandmark(spot: Spot): ReactNode {
    if (spot.seen.length > 0 || !(spot.isSighting || spot.bikes !== undefined)) return null;
    return (
      <g transform={makeRoom(spot)} color={spot.isSighting ? seatColor(SANTA) : STATION_COLOR}>
        {spot.isSighting ? (
          <Sighting turn={state.sighting?.turn ?? 0} renderPiece={renderPiece} />
        ) : (
          <Station bikes={spot.bikes ?? 0} renderPiece={renderPiece} />
        )}
      </g>
    );
  }

  function drawMove({ move, bikes, seen, isSighting, chance }: Spot): ReactNode {
    const isBare = bikes === undefined && seen.length === 0 && !isSighting && chance === undefined;
    return (
      move &&
      (isBare ? <circle cx={50} cy={50} r={13} opacity={0.75} /> : <rect {...TILE} className="gp-santa-target" />)
    );
  }

  function drawChance({ chance, seen, bikes, isSighting }: Spot): ReactNode {
    if (chance === undefined || seen.length > 0) return null;
    return (
      <text x={50} y={bikes === undefined && !isSighting ? 50 : 76} className="gp-santa-chance">
        {labels.chance(chance)}
      </text>
    );
  }

  return (
    <>
      <path className="gp-squares" d={squaresPath(rows, cols, GAP)} />
      {hasCoordinates && (
        <Coordinates
          rows={numbers(rows, top)}
          cols={numbers(cols, left)}
          x={2 - marginFor(state, true) / 2}
          y={-19}
          fontSize={24}
        />
      )}
      {/* The rest is placed by its square on the whole board, so moving the window slides no piece. */}
      <svg
        width={width}
        height={height}
        viewBox={`${left * UNIT} ${top * UNIT} ${width} ${height}`}
        overflow={window.isWhole ? "visible" : "hidden"}
        aria-hidden="true"
      >
        <g color={STATION_COLOR}>{onEachSpot(drawStationTile)}</g>
        {annotations.length > 0 && <Heat annotations={annotations} locate={locate} />}
        <g color={moverColor}>{onEachSpot(drawMoverTile)}</g>
        <Trails state={state} hasRoute={hasRoute} />
        {onEachSpot(drawLandmark)}
        <g color={moverColor}>{onEachSpot(drawMove)}</g>
        {annotations.length > 0 && <Notes annotations={annotations} locate={locate} />}
        {standing.map(({ index, spot: { position, seen } }) => {
          const { name, role } = state.players[index] as SantaPlayer;
          const side = seen[0] === index ? "left" : "right";
          return (
            <Standing
              key={index}
              index={index}
              name={name}
              isSanta={role === "santa"}
              x={position[0]}
              y={position[1]}
              side={seen.length > 1 ? side : undefined}
              renderPiece={renderPiece}
            />
          );
        })}
        <g color={STATION_COLOR}>{onEachSpot(({ bikes }) => bikes !== undefined && <BikeCount bikes={bikes} />)}</g>
        {onEachSpot(drawChance)}
      </svg>
    </>
  );
}
