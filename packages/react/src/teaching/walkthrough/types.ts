/** What a cell puts on the console. */
export interface CellOutput {
  /** What it prints. Line breaks at the end do not count. */
  readonly prints?: string;
  /** Its value, as Python spells it: `True`, `(5, 3)`, `'text'`. */
  readonly returns?: string;
}

/** One cell of a handout's console: the Python, and what the handout shows for it. With no output given, it must be silent. */
export interface WalkthroughCell extends CellOutput {
  /** The Python. A cell with none is a set-up. */
  readonly in?: string;
  /** The number in the handout's prompt. By default the cells are counted. */
  readonly n?: number;
  /** A sentence above the code. */
  readonly note?: string;
  /** What is right instead, where the handout is wrong. */
  readonly corrected?: CellOutput;
  /** The ids, in `rulings`, of the reasons for `corrected`. */
  readonly rulings?: readonly string[];
}

/** What an example's function is handed. Lines that call `show` or `pause` are left out of the cells on show. */
export interface WalkthroughTools<State, Given = undefined> {
  /** The walkthrough's `given`. */
  readonly given: Given;
  /** Says what the board draws from now on: anything with `toState()`, or a function that returns a state. */
  show(subject: { toState(): State } | (() => State)): void;
  /** Adds a step inside a cell, with the output and the board as they are now. */
  pause(): void;
}

/** What an example's function returns: each `yield` ends a cell, and gives its value. */
export type WalkthroughSteps = Generator<unknown, void, undefined>;

/** An example: a handout's cells, and the TypeScript that does the same. */
export interface WalkthroughExample<State, Given = undefined> {
  /** The handout's cells, one for each `yield`. */
  readonly cells: readonly WalkthroughCell[];
  /**
   * A synchronous generator function. What it prints with `console.log` is the cells' output. It must give the same
   * output each time, since it runs again whenever the example changes, and on a server too.
   */
  readonly run: (tools: WalkthroughTools<State, Given>) => WalkthroughSteps;
  /**
   * The text of the file that holds `run`, which is cut at its `yield` lines. With Vite, import it with `?raw`.
   * Start a line with each `yield`, `show` and `pause`, keep `yield` out of loops, and put no other generator first.
   */
  readonly source: string;
  /** What chance decided, as JSON. It is shown above the cells and handed to `run`. */
  readonly given?: Given;
  /** Adds a step after each print that matches, so that a whole game goes turn by turn. */
  readonly pauseAfter?: RegExp;
}

/** How a cell's output compares with the handout's. */
export type CellVerdict = "matches" | "corrected" | "differs" | "not-run";

/** What happened when a cell ran. */
export interface CellResult {
  /** The cell as it was given. */
  readonly cell: WalkthroughCell;
  /** The TypeScript that ran. */
  readonly code: string;
  /** What it printed; empty if nothing. */
  readonly prints: string;
  /** Its value as Python spells it; undefined if it has none. */
  readonly returns?: string;
  /** What it threw. Later cells are not run. */
  readonly error?: string;
  /** How its output compares with the handout's. */
  readonly verdict: CellVerdict;
}

/** One stop of a walkthrough: the end of a cell, or a pause inside one. */
export interface WalkthroughStep<State> {
  /** The cell's index. */
  readonly cell: number;
  /** How many lines the cell has printed by then. */
  readonly lines: number;
  /** What the board draws; undefined until the example calls `show`. */
  readonly state: State | undefined;
}

/** An example that has run. */
export interface WalkthroughResult<State> {
  /** What each cell gave. */
  readonly cells: readonly CellResult[];
  /** Every stop, in order. */
  readonly steps: readonly WalkthroughStep<State>[];
}
