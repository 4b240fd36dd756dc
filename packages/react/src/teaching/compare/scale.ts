const MOST_BINS = 32;
const MOST_TICKS = 6;

/** The axis that all bots' histograms share. */
export interface Scale {
  readonly binCount: number;
  binOf(value: number): number;
  /** Where a value lies on the axis, from 0 to 1. */
  place(value: number): number;
  /** The values to label. */
  readonly ticks: readonly number[];
}

/** The largest step of which every offset is a multiple, by Euclid's algorithm. It is tiny if there is none. */
function commonStep(offsets: Iterable<number>, tolerance: number): number {
  let step = 0;
  for (let rest of offsets) {
    while (rest > tolerance) [step, rest] = [rest, Math.abs(step - rest * Math.round(step / rest))];
  }
  return step;
}

function roundTicks(low: number, high: number, leastGap: number): number[] {
  const rough = Math.max((high - low) / MOST_TICKS, leastGap);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / gap);
  return Array.from({ length: Math.floor(high / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

/** Scores come in steps, such as quarters. Each bin spans equally many, or the bars would show a comb that is not there. */
export function createScale(values: readonly number[]): Scale {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const [least = 0] = distinct;
  const range = (distinct.at(-1) ?? 0) - least;
  const offsets = distinct.map((value) => value - least);
  const step = commonStep(offsets, range * 1e-6) || 1;
  const stepCount = Math.round(range / step) + 1;
  const stepsInBin = Math.ceil(stepCount / MOST_BINS);
  const binCount = Math.ceil(stepCount / stepsInBin);
  const low = least - step / 2;
  const span = binCount * stepsInBin * step;
  return {
    binCount,
    binOf: (value) => Math.floor(Math.round((value - least) / step) / stepsInBin),
    place: (value) => Math.max(0, Math.min(1, (value - low) / span)),
    ticks: stepCount <= MOST_TICKS ? distinct : roundTicks(low, low + span, step),
  };
}

/** The runs in each bin, lowest value first. */
export function sortIntoBins<Run extends { readonly value: number }>(runs: readonly Run[], scale: Scale): Run[][] {
  const bins = Array.from({ length: scale.binCount }, (): Run[] => []);
  for (const run of [...runs].sort((a, b) => a.value - b.value)) bins[scale.binOf(run.value)]?.push(run);
  return bins;
}
