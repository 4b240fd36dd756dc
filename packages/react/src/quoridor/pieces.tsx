import type { ReactElement, ReactNode } from "react";
import type { Layout, Segment } from "./layout.ts";
import type { QuoridorBoardProps } from "./props.ts";

type RenderPiece = QuoridorBoardProps["renderPiece"];

/** A pawn in `currentColor`. It wears its number, so that colour is not the only cue. */
export function pawn(seat: number, renderPiece: RenderPiece): ReactNode {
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
}

/** Turns a drawing that runs along the x axis into a fence's place. */
export function fenceTransform({ left, top, isVertical }: Segment): string {
  return `translate(${left} ${top}) rotate(${isVertical ? 90 : 0})`;
}

export function drawFence(
  name: string,
  layout: Layout,
  color: string,
  className: string | undefined,
  renderPiece?: RenderPiece,
): ReactElement {
  const segment = layout.segmentOf(name);
  const { length } = segment;
  return (
    <g key={name} className={className} style={{ color }} transform={fenceTransform(segment)}>
      {renderPiece?.({ type: "fence", name, length }) ?? <rect x={4} y={-9} width={length - 8} height={18} rx={7} />}
    </g>
  );
}
