import type { StoryContext, StoryObj } from "@storybook/react-vite";
import { examples } from "gridplay/examples/handouts.json";
import type { ConsoleWalkthroughProps, WalkthroughCell } from "gridplay/react";
import { rulings } from "./rulings.ts";

type Args = ConsoleWalkthroughProps<unknown, unknown, Record<string, unknown>>;

export type HandoutStory = StoryObj<Args>;

interface Extras extends Partial<Args> {
  /** The example's file in ../examples, where that is not named after its id. */
  readonly file?: string;
}

// Each file comes in twice, as code and as text, so what is shown is what runs, in a minified build too.
const runs = import.meta.glob<Args["run"]>("../examples/*.ts", { eager: true, import: "default" });
const sources = import.meta.glob<string>("../examples/*.ts", { eager: true, import: "default", query: "?raw" });

/** The other handouts take for granted the world that an example runs in, so their examples get a set-up cell. */
const SHOWS_ITS_SET_UP = /^(santa|quoridor)-/;

/** These entries of `given` are remarks for people, which the stories' descriptions make. */
const REMARKS = ["note", "picture"];

/** The props that walk through one entry of examples/handouts.json. */
export function handout(id: string, { file = id, ...extras }: Extras): Args {
  const example = examples.find((each) => each.id === id);
  const run = runs[`../examples/${file}.ts`];
  const source = sources[`../examples/${file}.ts`];
  if (!(example && run && source)) throw new Error(`The example ${id} lacks its entry or its file, ${file}.ts.`);
  const cells: readonly WalkthroughCell[] = SHOWS_ITS_SET_UP.test(id) ? example.cells : [{}, ...example.cells];
  const given =
    example.given && Object.fromEntries(Object.entries(example.given).filter(([name]) => !REMARKS.includes(name)));
  return { title: example.title, cells, given, run, source, rulings, ...extras };
}

/** A walkthrough fills the page, and its code panel holds the example's own file. */
export const handoutParameters = {
  controls: { disable: true },
  docs: { source: { language: "ts", transform: (_: string, { args }: StoryContext<Args>): string => args.source } },
};
