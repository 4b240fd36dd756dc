import type { TimelineLabels } from "../../parts/timeline/labels.ts";

/** Every visible and spoken string of a `Compare`. */
export interface CompareLabels {
  /** The whole component's accessible name. */
  readonly compare: string;
  /** What is measured: the plot's title. */
  readonly measure: string;
  /** Words one game's value. */
  readonly value: (value: number) => string;
  /** Words a mean, or an end of its interval. */
  readonly mean: (value: number) => string;
  /** Words a difference between means. */
  readonly gap: (value: number) => string;
  /** How many games each bot played. */
  readonly games: (count: number) => string;
  /** The button that starts the games. */
  readonly run: string;
  /** The button that stops the games. */
  readonly stop: string;
  /** Stands beside the progress bar. */
  readonly progress: (done: number, total: number) => string;
  /** Shown when the games cannot be played. */
  readonly failed: (cause: string) => string;
  /** Announces a bot's result. */
  readonly summary: (name: string, mean: string) => string;
  /** The 95% confidence interval of a mean or of a difference. */
  readonly interval: (low: string, high: string) => string;
  /** A bot's gap to the first bot, whose name is `baseline`. */
  readonly difference: (gap: string, baseline: string) => string;
  /** Says what a p-value means. */
  readonly verdict: (pValue: number) => string;
  /** How many of a bot's games did not end, and why the first did not. */
  readonly stopped: (count: number, firstCause: string) => string;
  /** The name of a bot's plot. */
  readonly plot: (name: string) => string;
  /** The name of a bar: its lowest and highest value, and how many games it holds. */
  readonly bar: (low: string, high: string, count: number) => string;
  /** What the mark under the bars is. */
  readonly legend: string;
  /** What the height of a bar counts. */
  readonly count: string;
  /** Says how to read the plots. */
  readonly reading: string;
  /** Says what a p-value is, where one is shown. */
  readonly pValue: string;
  /** The tip under the plots. */
  readonly choose: string;
  /** The name of the replay's controls. */
  readonly replay: string;
  /** The name of the list of a bar's games. */
  readonly game: string;
  /** One game in the list of a bar's games. */
  readonly seed: (seed: number, value: string) => string;
  /** The button that replays the same seed with another bot. */
  readonly sameSeed: (name: string, value: string) => string;
  /** Why the game that is replayed did not end. */
  readonly stoppedGame: (cause: string) => string;
  /** The button that closes the replay. */
  readonly close: string;
  /** The strings of the replay's timeline. */
  readonly timeline: Partial<TimelineLabels>;
}

// One locale for all, since the server's and the reader's may differ.
const figure = (value: number, digits: number, leastDigits = 0): string =>
  value
    .toLocaleString("en", {
      maximumFractionDigits: digits,
      minimumFractionDigits: leastDigits,
      signDisplay: "negative",
    })
    .replace("-", "−");
const precise = (value: number): string => figure(value, Math.abs(value) < 0.1 ? 4 : 2, 2);
const plus = (value: number): string => (value > 0 ? "+" : "");
const games = (count: number): string => `${figure(count, 0)} ${count === 1 ? "game" : "games"}`;

export const compareLabels: CompareLabels = {
  compare: "Comparison",
  measure: "Score",
  value: (value) => figure(value, 3),
  mean: precise,
  gap: (value) => plus(value) + precise(value),
  games: (count) => `${games(count)} each, on the same seeds`,
  run: "Run the games",
  stop: "Stop",
  progress: (done, total) => `${figure(done, 0)} of ${games(total)}`,
  failed: (cause) => `The comparison could not be run. ${cause}`,
  summary: (name, mean) => `${name}: ${mean}.`,
  interval: (low, high) => `95% interval ${low} to ${high}`,
  difference: (gap, baseline) => `${gap} against ${baseline}`,
  verdict: (pValue) =>
    `${pValue < 0.05 ? "Unlikely to be luck" : "Could be luck"}: p ${pValue < 0.001 ? "< 0.001" : `= ${figure(pValue, 3)}`}`,
  stopped: (count, firstCause) => `${games(count)} did not end. ${firstCause}`,
  plot: (name) => `The games of ${name}`,
  bar: (low, high, count) => `${low === high ? low : `${low} to ${high}`}: ${games(count)}`,
  legend: "Mean and 95% interval",
  count: "Games",
  reading: "Each bar counts the games that ended with the result under it.",
  pValue: "p is how often luck alone would give a gap this large, if the two were equally good.",
  choose: "Choose a bar to replay its games.",
  replay: "Replay",
  game: "Game",
  seed: (seed, value) => `Seed ${seed}: ${value}`,
  sameSeed: (name, value) => `${name}: ${value}`,
  stoppedGame: (cause) => cause,
  close: "Close the replay",
  timeline: {},
};

/** The defaults that differ where games are won and lost, not scored. */
export const outcomeLabels: Partial<CompareLabels> = {
  measure: "Share of wins",
  value: (value) => (value === 1 ? "Win" : value === 0 ? "Loss" : "Draw"),
  mean: (value) => `${figure(100 * Math.max(0, Math.min(1, value)), 1)}%`,
  gap: (value) => `${plus(value)}${figure(100 * value, 1)} points`,
};
