import type { ReactElement } from "react";
import { UNIT } from "../../../grid/geometry.ts";
import { Piece } from "../../../grid/Piece.tsx";
import { isInView, type View } from "../explorer/camera.ts";
import type { OccupancyGridProps } from "../props.ts";
import type { Layer, Scene } from "./scene.ts";

// Each is an element, and a crowd of those would cost more than a frame.
const MOST_DRAWN = 500;

/** Splits the pieces between the app, whose SVG lies over the canvas, and the canvas. */
export function ownPieces(
  { layers }: Scene,
  view: View,
  renderPiece: OccupancyGridProps["renderPiece"],
): { readonly layers: readonly Layer[]; readonly overlay?: ReactElement } {
  if (!renderPiece) return { layers };
  if (layers.flatMap(({ cells }) => cells.filter((cell) => isInView(view, cell))).length > MOST_DRAWN)
    return { layers };
  const drawings: ReactElement[] = [];
  const rest = layers.map(({ type, cells }) => ({
    type,
    cells: cells.filter((cell, index) => {
      const drawing = isInView(view, cell) ? renderPiece({ type, index }) : undefined;
      if (drawing === undefined) return true;
      // Only a gatherer keeps its index, and only it should slide.
      const key = type === "gatherer" ? index : `${cell.x},${cell.y}`;
      drawings.push(
        <Piece key={key} at={[cell.y, cell.x]} color={`var(--gp-grid-${type})`}>
          {drawing}
        </Piece>,
      );
      return false;
    }),
  }));
  const viewBox = [view.left, view.top, view.width, view.height].map((cells) => cells * UNIT).join(" ");
  return {
    layers: rest,
    overlay: (
      <svg className="gp-over" viewBox={viewBox} aria-hidden="true">
        {drawings}
      </svg>
    ),
  };
}
