import type { Point } from "gridplay/engines/gatherer";
import { useState } from "react";
import type { Scene, Swatch } from "../drawing/scene.ts";
import type { GathererLabels } from "../labels.ts";

interface Stroke {
  /** As it was before. */
  readonly scene: Scene;
  readonly cells: readonly Point[];
  readonly swatch: Swatch;
}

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
  scene: Scene,
  labels: GathererLabels,
  onPaint: ((cells: readonly Point[], value: number) => void) | undefined,
): Brush {
  const [isOn, setOn] = useState(false);
  const [ink, setInk] = useState<string>();
  const [said, setSaid] = useState({ text: "", serial: 0 });
  const [asked, setAsked] = useState<Stroke>();
  const { swatches } = scene;
  // A stroke is announced when it shows: an app may refuse it, and a cell may have had that value already.
  if (asked && asked.scene !== scene) {
    const { label, value } = asked.swatch;
    const changed = asked.cells.filter((cell) => asked.scene.valueAt(cell) !== value && scene.valueAt(cell) === value);
    if (changed.length > 0)
      setSaid({ text: labels.painted(changed.length, label ?? `${value}`), serial: said.serial + 1 });
    setAsked(undefined);
  }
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
        setAsked({ scene, cells, swatch: current });
      }),
  };
}
