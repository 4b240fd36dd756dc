import type { ReactElement, ReactNode, SVGProps } from "react";
import type { Segment } from "./layout.ts";
import type { QuoridorBoardProps } from "./props.ts";

type RenderPiece = QuoridorBoardProps["renderPiece"];

/** A pawn in `currentColor`. It wears its number, so that colour is not the only cue. */
export function pawn(seat: number, renderPiece: RenderPiece): ReactNode {
  return (
    renderPiece?.({ type: "pawn", seat }) ?? (
      <>
        <ellipse cx={50} cy={84} rx={29} ry={6} opacity={0.18} />
        <path fill="currentColor" d="M24 79c0-12 11-17 16-37a16 16 0 1 1 20 0c5 20 16 25 16 37 0 10-52 10-52 0z" />
        <circle cx={44} cy={24} r={4.5} fill="#fff" opacity={0.45} />
        <text x={50} y={68} className="gp-number">
          {seat}
        </text>
      </>
    )
  );
}

/** Turns a drawing that runs along the x axis into a fence's place. */
export function alongFence(
  name: string,
  { left, top, isVertical }: Segment,
  props: SVGProps<SVGGElement>,
): ReactElement {
  return <g key={name} transform={`translate(${left} ${top}) rotate(${isVertical ? 90 : 0})`} {...props} />;
}

export function fence(name: string, { length }: Segment, renderPiece: RenderPiece): ReactNode {
  return (
    renderPiece?.({ type: "fence", name, length }) ?? (
      <>
        <rect x={4} y={-9} width={length - 8} height={18} rx={7} fill="currentColor" />
        <path d={`M14-3H${length - 14}`} stroke="#fff" strokeWidth={3} strokeLinecap="round" opacity={0.3} />
      </>
    )
  );
}
