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
  renderPiece: noControl,
  onAction: noControl,
  onChange: noControl,
  onEnd: noControl,
  theme: { control: "inline-radio", options: [undefined, "light", "dark"] },
  viewer: { control: "inline-radio", options: [undefined, 1, 2, "all"] },
  delayMs: { control: { type: "range", min: 0, max: 2000, step: 50 } },
} as const;
