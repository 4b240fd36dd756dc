"use client";

import { memo, type ReactElement } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { context, useBoard } from "../context.ts";
import colorsSheet from "../drawing/colors.css.generated.ts";
import { PieceIcon } from "../drawing/pieces.tsx";
import type { Swatch } from "../drawing/scene.ts";
import type { OccupancyGridProps } from "../props.ts";
import { useView } from "../view.tsx";
import legendSheet from "./legend.css.generated.ts";
import { RampKey } from "./RampKey.tsx";

type EntryProps = Swatch & Pick<OccupancyGridProps, "renderPiece">;

const Entry = memo(function Entry({ color, label, value, piece, renderPiece }: EntryProps): ReactElement {
  return (
    <>
      <svg viewBox="0 0 100 100" aria-hidden="true" color={color}>
        {piece ? (
          (renderPiece?.({ type: piece, index: 0 }) ?? <PieceIcon type={piece} />)
        ) : (
          <rect className="gp-gatherer-swatch" x={4} y={4} width={92} height={92} rx={14} />
        )}
      </svg>
      {label !== undefined && <span>{label} </span>}
      <span className="gp-muted">{`${value}`}</span>
    </>
  );
});

/** What each colour and number stands for. While the user paints, it is the box of brushes. */
export const Legend: Part = definePart(
  { context, name: "Legend", sheets: [colorsSheet, legendSheet] },
  function Legend({ children, ...props }) {
    const { labels } = useBoard();
    const { scene, brush, renderPiece } = useView();
    return (
      <div {...props} data-painting={!!brush.current || undefined}>
        {brush.current && <p className="gp-muted">{labels.paintTip}</p>}
        {scene.ramp && <RampKey ramp={scene.ramp} brush={brush} />}
        <ul aria-label={labels.legend}>
          {scene.swatches.map((swatch) => (
            <li key={swatch.ink}>
              {brush.current && swatch.isBrush ? (
                <button
                  type="button"
                  data-command={`brush-${swatch.value}`}
                  aria-pressed={swatch.ink === brush.current.ink}
                  onClick={() => brush.choose(swatch.value)}
                >
                  <Entry {...swatch} renderPiece={renderPiece} />
                </button>
              ) : (
                <div>
                  <Entry {...swatch} renderPiece={renderPiece} />
                </div>
              )}
            </li>
          ))}
        </ul>
        {children}
      </div>
    );
  },
);
