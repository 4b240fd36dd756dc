import { type MatchLabels, matchLabels } from "../stepper/labels.ts";

/** Every visible and spoken string of a `Timeline`. */
export interface TimelineLabels extends MatchLabels {
  /** The whole control's accessible name. */
  readonly timeline: string;
  /** The button that goes on from an earlier step: in a side line, unless the later moves have been undone. */
  readonly playOn: string;
  /** The slider's name. */
  readonly slider: string;
  /** The words beside the slider, such as "Step 2 of 6". */
  readonly position: (step: number, length: number) => string;
  /** The button that saves the game's record as a file. */
  readonly save: string;
  /** Stands for `save` while the record would give away a secret. */
  readonly saveLater: string;
  /** The button that opens a record from a file. */
  readonly open: string;
  /** Says why a file was not opened. */
  readonly notOpened: (cause: string) => string;
}

export const timelineLabels: TimelineLabels = {
  ...matchLabels,
  timeline: "Timeline",
  playOn: "Play on from here",
  slider: "Step",
  position: (step, length) => `Step ${step} of ${length}`,
  save: "Save the game",
  saveLater: "Save the game when it is over: its record holds secrets",
  open: "Open a saved game",
  notOpened: (cause) => `The file was not opened. ${cause}`,
};
