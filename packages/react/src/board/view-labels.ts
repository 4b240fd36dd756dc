/** The strings of anything that is shown, with or without a game. */
export interface ViewLabels {
  /** Shown in the board's place when its options, state or record make no sense. */
  readonly invalid: (cause: string) => string;
  /** The button that saves the board as an SVG file. */
  readonly saveSvg: string;
  /** The button that saves the board as a PNG file. */
  readonly savePng: string;
  /** Shown if the page does not let a PNG be made. */
  readonly notSaved: string;
}

export const viewLabels: ViewLabels = {
  invalid: (cause) => `This board cannot be shown. ${cause}`,
  saveSvg: "Save SVG",
  savePng: "Save PNG",
  notSaved: "This page does not let a PNG be made. Save an SVG in its place.",
};
