import { goalOf, type QuoridorState, shortestPath, squareName } from "gridplay/engines/quoridor";
import type { ReactElement, ReactNode } from "react";
import { drawArrow, drawHeat, drawNotes } from "../grid/annotations.tsx";
import { type Cell, onSquare, seatColor, squaresPath, UNIT } from "../grid/geometry.tsx";
import type { Layout } from "./layout.ts";
import { drawFence, pawn } from "./pieces.tsx";
import type { QuoridorBoardProps, QuoridorTable } from "./props.ts";

const GROOVE = 14;
const FENCE_COLOR = "var(--gridplay-fence,light-dark(#6f4b26,#dcb877))";

/** What is drawn beside the position itself. */
export interface Extras {
  /** The squares that the user's pawn can go to. */
  readonly steps: readonly string[];
  /** The fence about to be placed, and whether the engine would refuse it. */
  readonly preview: string | undefined;
  readonly isRefused: boolean;
  /** What a hint draws. */
  readonly suggested: ReactNode;
  readonly hasPaths: boolean;
}

/** A line in each player's colour, just outside the edge that they run for. */
function goalLines(state: QuoridorState, layout: Layout): ReactNode {
  const { width, height } = state;
  return state.pawns.map((_, index) => {
    const { axis, line } = goalOf(state, index + 1);
    const [row, col] = layout.cellOf(axis === "x" ? squareName(line, 0) : squareName(0, line)) as Cell;
    const isSide = axis === "x";
    const at = (isSide ? col : row) ? (isSide ? width : height) * UNIT + 2 : -2;
    const path = isSide ? `M${at} 16V${height * UNIT - 16}` : `M16 ${at}H${width * UNIT - 16}`;
    return <path key={path} d={path} className="gp-note" style={{ color: seatColor(index + 1) }} />;
  });
}

function coordinates({ width, height }: QuoridorState, layout: Layout): ReactNode {
  const text = (name: string, x: number, y: number): ReactElement => (
    <text key={name} x={x} y={y}>
      {name}
    </text>
  );
  return [
    ...Array.from({ length: width }, (_, col) =>
      text(layout.squareAt([0, col]).slice(0, 1), (col + 0.5) * UNIT, height * UNIT + 23),
    ),
    ...Array.from({ length: height }, (_, row) => text(layout.squareAt([row, 0]).slice(1), -24, (row + 0.5) * UNIT)),
  ];
}

/** The whole picture, from the bottom up. */
export function scene(
  { state, annotations }: QuoridorTable,
  layout: Layout,
  { renderPiece, showCoordinates = true }: QuoridorBoardProps,
  { steps, preview, isRefused, suggested, hasPaths }: Extras,
): ReactElement {
  const { last, pawns, turn } = state;
  const cell = (square: string): Cell => layout.cellOf(square) as Cell;

  return (
    // Flipping makes every piece anew, so that none slides across the board.
    <g key={layout.squareAt([0, 0])}>
      <path className="gp-squares" d={squaresPath(state.height, state.width, GROOVE)} />
      {goalLines(state, layout)}
      {showCoordinates && coordinates(state, layout)}
      {drawHeat(annotations, layout.cellOf)}
      {last?.from &&
        [last.from, last.action].map((square) =>
          onSquare(square, cell(square), <path d={squaresPath(1, 1, GROOVE)} opacity={0.16} />, seatColor(last.seat)),
        )}
      {steps.map((square) =>
        onSquare(square, cell(square), <circle cx={50} cy={50} r={13} opacity={0.75} />, seatColor(turn)),
      )}
      {hasPaths &&
        pawns.map((square, index) => (
          // Shifted apart, since paths often share squares.
          <g key={square} transform={`translate(${index % 2 ? "9 9" : "-9 -9"})`}>
            {drawArrow(shortestPath(state, index + 1).map(cell), seatColor(index + 1))}
          </g>
        ))}
      {state.walls.map((name) =>
        drawFence(name, layout, name === last?.action ? seatColor(last.seat) : FENCE_COLOR, undefined, renderPiece),
      )}
      {drawNotes(annotations, layout.cellOf)}
      {suggested}
      {pawns.map((square, index) => onSquare(index, cell(square), pawn(index + 1, renderPiece), seatColor(index + 1)))}
      {preview &&
        drawFence(
          preview,
          layout,
          isRefused ? "var(--gp-bad)" : seatColor(turn),
          isRefused ? "gp-refused" : "gp-ghost",
          renderPiece,
        )}
    </g>
  );
}
