import { memo, type ReactElement, type ReactNode } from "react";
import { seatColor } from "../../../grid/geometry.ts";
import { Piece } from "../../../grid/Piece.tsx";
import type { QuoridorBoardProps } from "../props.ts";
import type { Segment } from "./layout.ts";

type Drawn = Pick<QuoridorBoardProps, "renderPiece">;

/** A pawn in `currentColor`. It wears its number, so that colour is not the only cue. */
export const Pawn = memo(function Pawn({ seat, renderPiece }: Drawn & { readonly seat: number }): ReactNode {
  return (
    renderPiece?.({ type: "pawn", seat }) ?? (
      <>
        <path d="M24 79c0-12 11-17 16-37a16 16 0 1 1 20 0c5 20 16 25 16 37 0 10-52 10-52 0z" />
        <text x={50} y={68} className="gp-number">
          {seat}
        </text>
      </>
    )
  );
});

/** Flat values, so that a pawn which a move leaves alone is not rendered again. */
interface StandingPawnProps extends Drawn {
  readonly seat: number;
  readonly row: number;
  readonly col: number;
}

export const StandingPawn = memo(function StandingPawn({
  seat,
  row,
  col,
  renderPiece,
}: StandingPawnProps): ReactElement {
  return (
    <Piece at={[row, col]} color={seatColor(seat)}>
      <Pawn seat={seat} renderPiece={renderPiece} />
    </Piece>
  );
});

/** Turns a drawing that runs along the x axis into a fence's place. */
export function fenceTransform({ left, top, isVertical }: Segment): string {
  return `translate(${left} ${top}) rotate(${isVertical ? 90 : 0})`;
}

/** Flat values, so that a fence which a move leaves alone is not rendered again. */
interface FenceProps extends Drawn, Segment {
  readonly name: string;
  readonly color: string;
  readonly className?: string;
}

export const Fence = memo(function Fence(props: FenceProps): ReactElement {
  const { name, length, color, className, renderPiece } = props;
  return (
    <g className={className} color={color} fill="currentColor" transform={fenceTransform(props)}>
      {renderPiece?.({ type: "fence", name, length }) ?? <rect x={4} y={-9} width={length - 8} height={18} rx={7} />}
    </g>
  );
});
