import { wallLength } from "gridplay/engines/quoridor";
import type { ReactElement } from "react";
import { seatColor } from "../../../picture/colors.ts";
import { type Cell, translateTo, UNIT } from "../../../picture/geometry.ts";
import { useBoard } from "../context.ts";
import { middleOf } from "../picture/layout.ts";
import { COLORS } from "../picture/options.ts";
import { Fence, Pawn } from "../picture/pieces.tsx";
import { usePreview, useView } from "../view.tsx";
import { isFence } from "./hand.ts";
import { type Table, tickOf } from "./read-tap.ts";

/** The move that is about to be made. A tick shows where a tap confirms a fence. */
export function Preview({ table }: { readonly table: Table }): ReactElement {
  const { state } = useBoard();
  const { layout, held, renderPiece } = useView();
  const { move, loose, objection } = usePreview();
  const color = objection ? COLORS.bad : seatColor(COLORS, state.turn);
  const fence = move && isFence(move) ? move : undefined;
  const tick = fence && held?.lead !== undefined && !objection && tickOf(table, fence);
  const middle = fence && middleOf(layout, fence);
  const length = wallLength(state) * UNIT;
  const segment = loose
    ? {
        left: loose.x * UNIT - (loose.isVertical ? 0 : length / 2),
        top: loose.y * UNIT - (loose.isVertical ? length / 2 : 0),
        isVertical: loose.isVertical,
        length,
      }
    : fence && layout.segmentOf(fence);

  return (
    <g color={color} fill="currentColor" data-preview={move}>
      {segment && (
        <Fence
          {...segment}
          name={fence ?? ""}
          color={loose ? COLORS.muted : color}
          ghost={objection ? "bad" : "shown"}
          renderPiece={renderPiece}
        />
      )}
      {move && !fence && (
        <g className="gp-ghost" opacity={0.6} transform={translateTo(layout.cellOf(move) as Cell)}>
          <Pawn seat={state.turn} colors={COLORS} renderPiece={renderPiece} />
        </g>
      )}
      {tick && middle && (
        <path className="gp-leader" d={`M${middle.x * UNIT} ${middle.y * UNIT} ${tick.x * UNIT} ${tick.y * UNIT}`} />
      )}
      {tick && (
        <g className="gp-tick" transform={translateTo([tick.y, tick.x])}>
          <circle r={40} />
          <path d="m-20 2 14 14 26-30" />
        </g>
      )}
    </g>
  );
}
