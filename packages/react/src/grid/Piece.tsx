import type { ReactElement, ReactNode } from "react";
import { useIsHydrated } from "../styles/use-is-hydrated.ts";
import { type Cell, translateTo, UNIT } from "./geometry.ts";

interface PieceProps {
  readonly at: Cell;
  /** What `currentColor` is in the drawing. */
  readonly color: string;
  readonly children: ReactNode;
}

/** A drawing on a square. While it keeps its `key` it slides to the next, by a transition that a new move interrupts. */
export function Piece({ at, color, children }: PieceProps): ReactElement {
  // The attribute places it in a server's markup, but only a style has a transition in every browser.
  const isHydrated = useIsHydrated();
  const style = isHydrated ? { transform: `translate(${at[1] * UNIT}px,${at[0] * UNIT}px)` } : undefined;
  return (
    // It is made anew with its first style, or WebKit would slide it in from the corner.
    <g key={`${isHydrated}`} className="gp-piece" transform={translateTo(at)} color={color} style={style}>
      {children}
    </g>
  );
}
