import type { Meta, StoryObj } from "@storybook/react-vite";
import { type QuoridorState, quoridor, quoridorBot } from "gridplay/engines/quoridor";
import { ConsoleWalkthrough, QuoridorBoard, type QuoridorBoardProps } from "gridplay/react";
import { fn } from "storybook/test";
import jump from "./jump.ts";
import source from "./jump.ts?raw";

const cells = [
  { in: "q = QuoridorGame()" },
  {
    note: "The pawns walk up to each other.",
    in: "for y in (1, 2, 3):\n    q.move_pawn(1, (4, y))\n    q.move_pawn(2, (4, 8 - y))\nq.move_pawn(1, (4, 4))",
    returns: "True",
  },
  { note: "No pawn may land on another.", in: "q.move_pawn(2, (4, 4))", returns: "False" },
  { note: "It jumps instead.", in: "q.move_pawn(2, (4, 3))", returns: "True" },
];

const meta = {
  title: "Handouts/Your own",
  component: ConsoleWalkthrough<QuoridorState, undefined, QuoridorBoardProps>,
  args: { title: "A jump", cells, run: jump, source, board: QuoridorBoard, engine: quoridor, onStep: fn() },
  argTypes: {
    run: { control: false },
    source: { control: false },
    board: { control: false },
    engine: { control: false },
    playProps: { control: false },
    pauseAfter: { control: false },
  },
} satisfies Meta<typeof ConsoleWalkthrough<QuoridorState, undefined, QuoridorBoardProps>>;
export default meta;
type Story = StoryObj<typeof meta>;

/** An example that is in no handout. Playing on is against the computer. */
export const Playground: Story = {
  args: { description: "Two pawns meet in the middle.", playProps: { seats: { 2: quoridorBot("easy") } } },
};

/** The verdicts are live: here the last cell expects the wrong answer. */
export const Differs: Story = {
  args: { cells: [...cells.slice(0, 3), { in: "q.move_pawn(2, (4, 3))", returns: "False" }], defaultStep: 6 },
};

/** `corrected` overrules a handout, and `rulings` says why. */
export const Corrected: Story = {
  args: {
    cells: [
      ...cells.slice(0, 3),
      { in: "q.move_pawn(2, (4, 3))", returns: "False", corrected: { returns: "True" }, rulings: ["Erratum"] },
    ],
    rulings: { Erratum: "A pawn may jump the pawn in front of it." },
    defaultStep: 6,
  },
};

/** With no `board`, the cells take the whole width. */
export const NoBoard: Story = { args: { board: undefined, defaultStep: 4 } };

/** `labels` replaces any string. */
export const Labels: Story = {
  args: {
    title: "Ein Sprung",
    labels: {
      back: "Zurück",
      forward: "Weiter",
      position: (step, steps) => `Schritt ${step} von ${steps}`,
      summary: (matching, all) => `${matching} von ${all} Zellen stimmen`,
      boardNow: "Das Brett",
      playOn: "Von hier weiterspielen",
    },
  },
};
