const noControl = { control: false } as const;

/** The controls of the props that all boards share. Functions and live objects cannot be typed into a form. */
export const boardArgTypes = {
  engine: noControl,
  match: noControl,
  seats: noControl,
  state: noControl,
  defaultState: noControl,
  events: noControl,
  record: noControl,
  nonce: noControl,
  children: noControl,
  renderPiece: noControl,
  onAction: noControl,
  onChange: noControl,
  onEnd: noControl,
  theme: { control: "select", options: ["light", "dark"] },
  viewer: { control: "select", options: [1, 2, "all"] },
  // The default control starts from an empty object, which is no list of seats.
  playAs: { control: "inline-check", options: [1, 2] },
  delayMs: { control: { type: "range", min: 0, max: 2000, step: 50 } },
} as const;

/** The same, for a game with one seat. */
export const soloArgTypes = {
  ...boardArgTypes,
  viewer: { control: "select", options: [1, "all"] },
  playAs: { control: "inline-check", options: [1] },
} as const;

/** A list to choose from, for a prop whose values cannot be typed in, such as `seats`. */
export function choiceOf(mapping: Readonly<Record<string, unknown>>): {
  readonly control: "select";
  readonly options: string[];
  readonly mapping: typeof mapping;
} {
  return { control: "select", options: Object.keys(mapping), mapping };
}
