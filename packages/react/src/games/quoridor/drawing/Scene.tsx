import { goalOf, type QuoridorState, readSquare, shortestPath, squareName } from "gridplay/engines/quoridor";
import type { ReactElement } from "react";
import { Arrow, Heat, Notes, toneColor } from "../../../grid/Annotations.tsx";
import { Coordinates } from "../../../grid/Coordinates.tsx";
import { type Cell, seatColor, squaresPath, translateTo, UNIT } from "../../../grid/geometry.ts";
import { useBoard } from "../context.ts";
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

/** The whole picture, from the bottom up. `steps` are the squares that the user's pawn can go to. */
export function Scene({ steps }: { readonly steps: readonly string[] }): ReactElement {
  const { state, annotations } = useBoard();
  const { layout, hasPaths, hasCoordinates, suggestion, renderPiece } = useView();
  const { width, height, last, pawns, turn } = state;
  const seats = pawns.map((_, index) => index + 1);
  const cell = (square: string): Cell => layout.cellOf(square) as Cell;
  const pawnCell = (seat: number): Cell => cell(pawns[seat - 1] as string);
  const isAnnotated = annotations.length > 0;

  return (
    <>
      <path className="gp-squares" d={squaresPath(height, width, GROOVE)} />
      {seats.map((seat) => (
        <path key={seat} className="gp-note" d={goalLine(state, layout, seat)} color={seatColor(seat)} />
      ))}
      {hasCoordinates && (
        <Coordinates
          cols={Array.from({ length: width }, (_, col) => layout.squareAt([0, col]).slice(0, 1))}
          rows={Array.from({ length: height }, (_, row) => layout.squareAt([row, 0]).slice(1))}
          x={-24}
          y={height * UNIT + 23}
          fontSize={24}
        />
      )}
      {isAnnotated && <Heat annotations={annotations} locate={layout.cellOf} />}
      {last?.from && (
        <g fill={seatColor(last.seat)} opacity={0.16}>
          <path d={squaresPath(1, 1, GROOVE)} transform={translateTo(cell(last.from))} />
          <path d={squaresPath(1, 1, GROOVE)} transform={translateTo(cell(last.action))} />
        </g>
      )}
      <g fill={seatColor(turn)} opacity={0.75}>
        {steps.map((square) => (
          <circle key={square} cx={50} cy={50} r={13} transform={translateTo(cell(square))} />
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
      {isAnnotated && <Notes annotations={annotations} locate={layout.cellOf} />}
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
