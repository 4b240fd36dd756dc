/** The names of the buttons that walk through steps. */
export interface StepLabels {
  /** The button that goes to the first step. */
  readonly first: string;
  /** The button that goes back one step. */
  readonly back: string;
  /** The button that makes the steps go on by themselves. */
  readonly play: string;
  /** The button that pauses the playing of steps. */
  readonly pause: string;
  /** The button that goes forward one step. */
  readonly forward: string;
  /** The button that goes to the last step. */
  readonly last: string;
}

export const stepLabels: StepLabels = {
  first: "Go to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  last: "Go to the end",
};

/** The names of the controls of a match, on a board and in a `Timeline`. */
export interface MatchLabels extends StepLabels {
  /** The button that takes a decision back. */
  readonly undo: string;
  /** The button that makes an undone move again. */
  readonly redo: string;
  /** The button that starts a new game. */
  readonly newGame: string;
  /** The name of the choice of speed. */
  readonly speed: string;
  /** A speed to choose, such as "2×". */
  readonly times: (speed: number) => string;
}

export const matchLabels: MatchLabels = {
  ...stepLabels,
  undo: "Undo",
  redo: "Redo",
  newGame: "New game",
  speed: "Speed",
  times: (speed) => `${speed}×`,
};
