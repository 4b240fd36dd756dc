import type { Point } from "gridplay/engines/gatherer";
import { useState } from "react";
import type { Swatch } from "../drawing/scene.ts";
import type { GathererLabels } from "../labels.ts";

export interface Brush {
  /** Whether the user may paint. */
  readonly isOffered: boolean;
  /** Both are undefined unless the user is painting. */
  readonly current: Swatch | undefined;
  readonly paint: ((cells: readonly Point[]) => void) | undefined;
  /** What the last stroke did, for a live region. */
  readonly said: { readonly text: string; readonly serial: number };
  choose(swatch: Swatch): void;
  toggle(): void;
}

/** Whether the user is painting, and with what: at first the last swatch, which in a world is the obstacle. */
export function useBrush(
  swatches: readonly Swatch[],
  labels: GathererLabels,
  onPaint: ((cells: readonly Point[], value: number) => void) | undefined,
): Brush {
  const [isOn, setOn] = useState(false);
  const [ink, setInk] = useState<string>();
  const [said, setSaid] = useState({ text: "", serial: 0 });
  const current = isOn && onPaint ? (swatches.find((swatch) => swatch.ink === ink) ?? swatches.at(-1)) : undefined;
  return {
    isOffered: !!onPaint,
    current,
    said,
    choose: (swatch) => setInk(swatch.ink),
    toggle: () => setOn(!isOn),
    paint:
      current &&
      ((cells) => {
        onPaint?.(cells, current.value);
        setSaid({ text: labels.painted(cells.length, current.label ?? `${current.value}`), serial: said.serial + 1 });
      }),
  };
}
