import { type StepLabels, stepLabels } from "../../parts/stepper/labels.ts";

/** Every visible and spoken string of a `ConsoleWalkthrough`. */
export interface WalkthroughLabels extends StepLabels {
  /** The accessible name of a walkthrough with no title. */
  readonly walkthrough: string;
  /** The name of the list of cells, which says that the arrow keys step. */
  readonly console: string;
  /** The slider's name. */
  readonly slider: string;
  /** Stands beside the slider. */
  readonly position: (step: number, steps: number) => string;
  /** The result of the whole run. `corrected` cells are among the `matching`. */
  readonly summary: (matching: number, cells: number, corrected: number) => string;
  readonly given: string;
  /** The heading of a cell with no Python. */
  readonly setUp: string;
  /** A cell's heading, from the handout's number for it or else its place. */
  readonly cell: (number: number) => string;
  readonly python: string;
  readonly typescript: string;
  readonly prints: string;
  /** Opens what a long output printed before this step. */
  readonly earlierLines: (lines: number) => string;
  readonly returns: string;
  readonly throws: string;
  readonly matches: string;
  /** The verdict of a cell that prints and returns nothing, as in the handout. */
  readonly silent: string;
  readonly corrected: string;
  readonly differs: string;
  readonly notRun: string;
  /** The verdict in the middle of a long output. */
  readonly matchesSoFar: (lines: number, allLines: number) => string;
  /** The heading of the handout's text, where two are compared. */
  readonly handoutText: string;
  readonly correctedText: string;
  readonly actualText: string;
  /** Stands for a text with no lines. */
  readonly nothing: string;
  readonly wholeFile: string;
  readonly boardNow: string;
  readonly noBoard: string;
  readonly playOn: string;
  readonly playingOn: string;
  readonly stopPlaying: string;
  /** Shown in the walkthrough's place when its cells, source and function do not belong together. */
  readonly invalid: (cause: string) => string;
}

export const walkthroughLabels: WalkthroughLabels = {
  ...stepLabels,
  walkthrough: "Walkthrough",
  console: "Cells. The left and right arrow keys step.",
  first: "Go to the first step",
  back: "Back",
  forward: "Next",
  last: "Go to the last step",
  slider: "Step",
  position: (step, steps) => `Step ${step} of ${steps}`,
  summary(matching, cells, corrected) {
    if (cells === 1) return matching ? `The cell matches${corrected ? ", as corrected" : ""}` : "The cell differs";
    return `${matching} of ${cells} cells match${corrected ? `, ${corrected} as corrected` : ""}`;
  },
  given: "Given",
  setUp: "Set-up",
  cell: (number) => `In [${number}]`,
  python: "Python",
  typescript: "TypeScript",
  prints: "Prints",
  earlierLines: (lines) => (lines === 1 ? "1 earlier line" : `${lines} earlier lines`),
  returns: "Returns",
  throws: "Throws",
  matches: "Matches the handout",
  silent: "No output, as in the handout",
  corrected: "Matches, as corrected",
  differs: "Differs from the handout",
  notRun: "Not run",
  matchesSoFar: (lines, allLines) => `Matches so far: ${lines} of ${allLines} lines`,
  handoutText: "The handout shows",
  correctedText: "Corrected to",
  actualText: "This run gave",
  nothing: "(nothing)",
  wholeFile: "The whole file, with its imports",
  boardNow: "The board now",
  noBoard: "There is nothing on the board yet.",
  playOn: "Play on from this board",
  playingOn: "Playing on",
  stopPlaying: "Back to the walkthrough",
  invalid: (cause) => `This walkthrough cannot be shown. ${cause}`,
};
