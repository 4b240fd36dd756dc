import type { ReactElement } from "react";
import type { GathererLabels } from "../labels.ts";
import { pieceIcon } from "../pieces.tsx";
import type { OccupancyGridProps } from "../props.ts";
import type { Swatch } from "../scene.ts";

/** While painting, the legend is the box of brushes. */
export interface Brushes {
  readonly current: Swatch | undefined;
  choose(swatch: Swatch): void;
}

function entry({ color, label, value, piece }: Swatch, renderPiece: OccupancyGridProps["renderPiece"]): ReactElement {
  const own = piece && renderPiece?.({ type: piece, index: 0 });
  return (
    <>
      <svg viewBox="0 0 100 100" aria-hidden="true" style={{ color }}>
        {piece ? (
          (own ?? pieceIcon(piece))
        ) : (
          <rect className="gp-gatherer-swatch" x={4} y={4} width={92} height={92} rx={14} />
        )}
      </svg>
      {label !== undefined && <span>{label} </span>}
      <span className="gp-muted">{value}</span>
    </>
  );
}

export function legend(
  swatches: readonly Swatch[],
  labels: GathererLabels,
  { renderPiece }: OccupancyGridProps,
  brushes: Brushes | undefined,
): ReactElement {
  return (
    <ul className="gp-gatherer-legend" aria-label={labels.legend}>
      {swatches.map((swatch) => (
        <li key={swatch.ink}>
          {brushes && swatch.isBrush ? (
            <button
              type="button"
              data-command={`brush-${swatch.value}`}
              aria-pressed={swatch.ink === brushes.current?.ink}
              onClick={() => brushes.choose(swatch)}
            >
              {entry(swatch, renderPiece)}
            </button>
          ) : (
            <div>{entry(swatch, renderPiece)}</div>
          )}
        </li>
      ))}
    </ul>
  );
}
