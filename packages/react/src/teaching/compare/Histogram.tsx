import type { Summary } from "gridplay/engines";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { percent } from "../../parts/Bar.tsx";
import { stepKeys } from "../../parts/stepper/steps.ts";
import type { CompareLabels } from "./labels.ts";
import type { Scale } from "./scale.ts";

interface HistogramProps {
  readonly name: string;
  readonly summary: Summary;
  /** The runs in each bin, lowest value first. */
  readonly bins: readonly (readonly { readonly value: number }[])[];
  readonly scale: Scale;
  /** The most games in any bot's bin. */
  readonly tallest: number;
  readonly labels: CompareLabels;
  /** The bin of the game that is replayed, if that is this bot's. */
  readonly chosen: number | undefined;
  readonly onChoose: ((bin: number) => void) | undefined;
}

// With so few bars there is room to write their counts, and they are read against the other bots' bars.
const FEW_BINS = 8;

/** One bot's games as bars, which are the options of a list box, over a mark for the mean and its interval. */
export function Histogram(props: HistogramProps): ReactElement {
  const { name, summary, bins, scale, tallest, labels, chosen, onChoose } = props;
  const filled = [...bins.keys()].filter((bin) => bins[bin]?.length);
  const isCounted = bins.length <= FEW_BINS;
  // Otherwise it is the shape that matters, which a bot that always scores the same would flatten for the rest.
  const fullHeight = isCounted ? tallest : Math.max(...bins.map((bin) => bin.length));
  const [focused, setFocused] = useState<number>();
  const tabStop = focused ?? chosen ?? filled[0];
  const [low, high] = summary.interval.map(scale.place) as [number, number];

  function onKeyDown(event: KeyboardEvent<HTMLElement>, place: number): void {
    const bars = event.currentTarget.parentElement?.children;
    const onStep = (target: number): void => (bars?.[target] as HTMLElement | undefined)?.focus();
    stepKeys({ step: place, last: filled.length - 1, onStep }, { isList: true })(event);
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onChoose?.(filled[place] as number);
  }

  function drawBar(bin: number, place: number): ReactElement {
    const values = (bins[bin] ?? []).map((run) => run.value);
    const label = labels.bar(labels.value(values[0] as number), labels.value(values.at(-1) as number), values.length);
    const style = { left: percent(bin / bins.length), width: percent(1 / bins.length) };
    const bar = (
      <i style={{ height: percent(values.length / fullHeight) }} data-count={isCounted ? values.length : undefined} />
    );
    if (!onChoose) {
      return (
        <div key={bin} role="img" aria-label={label} title={label} style={style}>
          {bar}
        </div>
      );
    }
    return (
      <div
        key={bin}
        role="option"
        aria-label={label}
        title={label}
        aria-selected={bin === chosen}
        tabIndex={bin === tabStop ? 0 : -1}
        style={style}
        onFocus={() => setFocused(bin)}
        onClick={() => onChoose(bin)}
        onKeyDown={(event) => onKeyDown(event, place)}
      >
        {bar}
      </div>
    );
  }

  const role = onChoose ? ({ role: "listbox", "aria-orientation": "horizontal" } as const) : { role: "group" };
  return (
    <div className="gp-compare-plot">
      <div className="gp-compare-counts" aria-hidden="true">
        <span>{labels.count}</span>
        <span>{fullHeight}</span>
        <span>0</span>
      </div>
      <div {...{ ...role, "aria-label": labels.plot(name) }} className="gp-compare-bars">
        {filled.map(drawBar)}
      </div>
      <div className="gp-compare-mean" aria-hidden="true">
        <i style={{ left: percent(low), width: percent(high - low) }} />
        <b style={{ left: percent(scale.place(summary.mean)) }} />
      </div>
      <div className="gp-compare-axis" aria-hidden="true">
        {scale.ticks.map((tick) => (
          <span key={tick} style={{ left: percent(scale.place(tick)) }}>
            {labels.value(tick)}
          </span>
        ))}
      </div>
    </div>
  );
}
