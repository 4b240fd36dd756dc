import type { Point } from "gridplay/engines/gatherer";
import { createElement, type ReactElement, useState } from "react";
import type { GathererLabels } from "../labels.ts";
import type { Swatch } from "../scene.ts";
import type { Brushes } from "./legend.tsx";

export interface Brush extends Brushes {
  /** Undefined unless the user is painting. */
  readonly paint: ((cells: readonly Point[]) => void) | undefined;
  /** What the last stroke did, for a live region. */
  readonly announcement: ReactElement;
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
    current,
    choose: (swatch) => setInk(swatch.ink),
    toggle: () => setOn(!isOn),
    // A new element each time, so that the same words are spoken again.
    announcement: createElement("span", { key: said.serial }, said.text),
    paint:
      current &&
      ((cells) => {
        onPaint?.(cells, current.value);
        setSaid({ text: labels.painted(cells.length, current.label ?? `${current.value}`), serial: said.serial + 1 });
      }),
  };
}
