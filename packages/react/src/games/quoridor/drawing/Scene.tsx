import type { Square } from "gridplay/engines";
import {
  goalOf,
  type QuoridorSquare,
  type QuoridorState,
  readSquare,
  shortestPath,
  squareName,
} from "gridplay/engines/quoridor";
import type { ReactElement } from "react";
import { Arrow, Heat, Notes, toneColor } from "../../../grid/Annotations.tsx";
import { Coordinates } from "../../../grid/Coordinates.tsx";
import { type Cell, seatColor, squaresPath, translateTo, UNIT } from "../../../grid/geometry.ts";
import { useBoard } from "../context.ts";
import { middleOf } from "../hand/aim.ts";
import { useView } from "../view.tsx";
import type { Layout } from "./layout.ts";
import { Fence, StandingPawn } from "./pieces.tsx";

const GROOVE = 14;
const FENCE_COLOR = "var(--gridplay-fence, light-dark(#6f4b26, #dcb877))";

/** The path of a line just outside the edge that a seat runs for. */
function goalLine(state: QuoridorState, layout: Layout, seat: number): string {
  const [width, height] = [state.width * UNIT, state.height * UNIT];
  const { axis, line } = goalOf(state, seat);
  const [row, col] = layout.cellOf(axis === "x" ? squareName(line, 0) : squareName(0, line)) as Cell;
  if (axis === "x") return `M${col ? width + 2 : -2} 16V${height - 16}`;
  return `M16 ${row ? height + 2 : -2}H${width - 16}`;
}

/** Room for the coordinates, which are drawn larger on a board of more squares, and reach two digits. */
export function marginOf({ width, height }: QuoridorState, coordinates: unknown): number {
  if (!coordinates) return 18;
  return Math.max(width, height) > 9 ? 84 : 50;
}

/** The whole picture, from the bottom up. `steps` are the squares that the user's pawn can go to. */
export function Scene({ steps }: { readonly steps: readonly string[] }): ReactElement {
  const { state, annotations } = useBoard();
  const { layout, hasPaths, coordinates, suggestion, renderPiece } = useView();
  const { width, height, last, pawns, turn } = state;
  const seats = pawns.map((_, index) => index + 1);
  const cell = (square: string): Cell => layout.cellOf(square) as Cell;
  const pawnCell = (seat: number): Cell => cell(pawns[seat - 1] as string);
  const isAnnotated = annotations.length > 0;
  const offset = marginOf(state, coordinates) / 2 + 3;
  const markedFences = new Map(
    annotations.flatMap(({ marks }) => marks ?? []).map(({ at, tone }) => [fenceNamed(at), tone]),
  );

  function namesOf(at: Cell): readonly [col: string, row: string] {
    const square = layout.squareAt(at);
    const { x, y } = readSquare(square) as QuoridorSquare;
    return coordinates === "handout" ? [`${x}`, `${y}`] : [square.slice(0, 1), square.slice(1)];
  }

  /** The fence that an annotation names, if the board has a place for it. */
  function fenceNamed(at: Square): string | undefined {
    const { x = 0, y = 0, orientation } = readSquare(at) ?? {};
    const anchor = orientation && layout.cellOf(at);
    const fence = anchor && layout.fenceAt(anchor, orientation);
    return fence === squareName(x, y) + orientation ? fence : undefined;
  }

  function locate(at: Square): Cell | undefined {
    if (!readSquare(at)?.orientation) return layout.cellOf(at);
    const fence = fenceNamed(at);
    const middle = fence && middleOf(layout, fence);
    return middle ? [middle.y - 0.5, middle.x - 0.5] : undefined;
  }

  return (
    <>
      <path className="gp-squares" d={squaresPath(height, width, GROOVE)} />
      {seats.map((seat) => (
        <path key={seat} className="gp-note" d={goalLine(state, layout, seat)} color={seatColor(seat)} />
      ))}
      {coordinates && (
        <Coordinates
          cols={Array.from({ length: width }, (_, col) => namesOf([0, col])[0])}
          rows={Array.from({ length: height }, (_, row) => namesOf([row, 0])[1])}
          x={-offset}
          y={height * UNIT + offset}
          fontSize={24}
        />
      )}
      {isAnnotated && <Heat annotations={annotations} locate={locate} />}
      {last?.from && (
        <g fill={seatColor(last.seat)} opacity={0.16}>
          <path d={squaresPath(1, 1, GROOVE)} transform={translateTo(cell(last.from))} />
          <path d={squaresPath(1, 1, GROOVE)} transform={translateTo(cell(last.action))} />
        </g>
      )}
      <g fill={seatColor(turn)} opacity={0.75}>
        {steps.map((square) => (
          <circle key={square} cx={50} cy={50} r={15} transform={translateTo(cell(square))} />
        ))}
      </g>
      {hasPaths &&
        seats.map((seat) => (
          // Shifted apart, since paths often share squares.
          <g key={seat} transform={seat % 2 ? "translate(-9 -9)" : "translate(9 9)"}>
            <Arrow cells={shortestPath(state, seat).map(cell)} color={seatColor(seat)} />
          </g>
        ))}
      {state.walls.map((name) => (
        <Fence
          key={name}
          {...layout.segmentOf(name)}
          name={name}
          color={name === last?.action ? seatColor(last.seat) : FENCE_COLOR}
          renderPiece={renderPiece}
        />
      ))}
      {[...markedFences].map(
        ([name, tone]) =>
          name && (
            <Fence key={name} {...layout.segmentOf(name)} name={name} color={toneColor(tone)} className="gp-ghost" />
          ),
      )}
      {isAnnotated && <Notes annotations={annotations} locate={locate} />}
      {suggestion &&
        layout.cellOf(suggestion) &&
        (readSquare(suggestion)?.orientation ? (
          <Fence {...layout.segmentOf(suggestion)} name={suggestion} color={toneColor("good")} className="gp-ghost" />
        ) : (
          <Arrow cells={[pawnCell(turn), cell(suggestion)]} color={toneColor("good")} />
        ))}
      {seats.map((seat) => {
        const [row, col] = pawnCell(seat);
        return <StandingPawn key={seat} seat={seat} row={row} col={col} renderPiece={renderPiece} />;
      })}
    </>
  );
}
