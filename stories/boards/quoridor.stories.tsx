import type { Meta, StoryObj } from "@storybook/react-vite";
import { createMatch } from "gridplay/engines";
import { analyse, parsePosition, quoridor, quoridorBot } from "gridplay/engines/quoridor";
import { QuoridorBoard, QuoridorHint, Timeline, useMatch } from "gridplay/react";
import { quoridorDriver } from "gridplay/testing";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { boardArgTypes } from "../support/board-controls.ts";

const meta = {
  title: "Boards/Quoridor",
  component: QuoridorBoard,
  argTypes: { ...boardArgTypes, children: { control: false } },
} satisfies Meta<typeof QuoridorBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

const bots = { 1: quoridorBot("easy"), 2: quoridorBot("medium") };
const opening = createMatch(quoridor, { options: { rules: "official" }, seed: 1 });
for (const move of "e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h f4 f4h".split(" ")) opening.play(move);

/** Every control works. Click a dot to step, or a groove to place a fence. */
export const Playground: Story = {
  args: {
    options: { rules: "course", width: 9, height: 9, walls: 10, players: 2 },
    flipped: false,
    showCoordinates: true,
    showPaths: false,
    showMoves: true,
    controls: true,
    onAction: fn(),
    onEnd: fn(),
  },
};

/** The published game, here for four. */
export const Options: Story = { args: { options: { rules: "official", players: 4 } } };

/** A stored game, to go on with. */
export const FromRecord: Story = { name: "Record", args: { record: opening.record() } };

/** A stored game, opened at an earlier move. */
export const DefaultStep: Story = { args: { record: opening.record(), defaultStep: 7 } };

/** A position to play on from. */
export const DefaultState: Story = {
  args: { defaultState: parsePosition("d4f4e7 / a2a8 / e4 e6 a4 h6 / 4 3 5 3 / 3", { rules: "official" }) },
};

/** `state` alone is a diagram. */
export const State: Story = { args: { state: opening.state } };

/** With `state`, the move list and the announcements come from `events`. */
export const Events: Story = { args: { state: opening.state, events: opening.events } };

/** The app owns the state, and the board asks. */
export const OnAction: Story = {
  render: function Controlled(args) {
    const [state, setState] = useState(() => quoridor.start());
    function play(action: string): void {
      const result = quoridor.apply(state, action);
      if (result.ok) setState(result.state);
    }
    return <QuoridorBoard {...args} state={state} onAction={play} />;
  },
  play: async ({ canvasElement }) => {
    const board = quoridorDriver(canvasElement);
    await board.play("e2", "e3h");
    await expect(board.fences()).toEqual(["e3h"]);
  },
};

/** Why the game's owner refused a move. */
export const Refusal: Story = {
  args: { state: opening.state, onAction: fn(), refusal: { code: "too-slow", message: "Your time ran out." } },
};

/** A match that the page holds, and shares with a timeline. */
export const Match: Story = {
  render: function WithTimeline(args) {
    const match = useMatch(quoridor, { record: opening.record() });
    return (
      <>
        <QuoridorBoard {...args} match={match} />
        <Timeline match={match} />
      </>
    );
  },
};

/** This user has seat 2 only, and waits for seat 1. */
export const PlayAs: Story = { args: { state: opening.state, playAs: [2], onAction: fn() } };

/** Each change reports the record to store. See the Actions panel. */
export const OnChange: Story = { args: { onChange: fn() } };

/** Step to b3, and see the Actions panel. */
export const OnEnd: Story = {
  args: { defaultState: parsePosition("/ / b2 a3 / 1 1 / 1", { width: 3, height: 3 }), onEnd: fn() },
};

export const Flipped: Story = { args: { record: opening.record(), flipped: true } };

export const ShowCoordinates: Story = { args: { showCoordinates: false } };

export const ShowPaths: Story = { args: { record: opening.record(), showPaths: true } };

export const ShowMoves: Story = { args: { record: opening.record(), showMoves: false } };

export const Controls: Story = { args: { controls: false } };

export const Annotations: Story = {
  args: {
    state: opening.state,
    annotations: {
      marks: [
        { at: "h5", label: "A", tone: "good" },
        { at: "c4", tone: "bad" },
      ],
      arrows: [{ from: "f4", via: ["h4"], to: "h7" }],
      heat: [
        { at: "a1", value: 1 },
        { at: "b1", value: 2 },
        { at: "c1", value: 4 },
      ],
    },
  },
};

/** Any string can be replaced. */
export const Labels: Story = {
  args: {
    labels: {
      player: (seat) => (seat === 1 ? "Bleu" : "Rouge"),
      turn: (player) => `À ${player} de jouer`,
      fencesLeft: (count) => `${count} barrières`,
    },
  },
};

/** Pieces are SVG, in a box of 100 by 100. */
export const RenderPiece: Story = {
  args: {
    record: opening.record(),
    renderPiece: (piece) =>
      piece.type === "pawn" ? (
        <path fill="currentColor" d={piece.seat === 1 ? "M50 16 84 80H16z" : "M50 14 86 50 50 86 14 50z"} />
      ) : undefined,
  },
};

export const Theme: Story = { args: { record: opening.record(), theme: "dark" } };

/** `style` and `className` go on the outer element, where `--gridplay-*` variables work too. */
export const Style: Story = { args: { className: "narrow", style: { maxWidth: 280, "--gridplay-radius": "0px" } } };

/** A state that makes no sense gives a message, and the page lives. */
export const InvalidState: Story = { args: { state: { ...opening.state, pawns: ["e4", "z99"] } } };

/** A bot in any seat. It thinks in a worker. */
export const Seats: Story = { args: { options: { rules: "official" }, seats: { 2: quoridorBot("strong") } } };

/** Bots open differently for each seed. Press Play. */
export const Seed: Story = { args: { seats: bots, seed: 7, autoPlay: false } };

/** Two bots, at a pace that a class can follow. */
export const DelayMs: Story = { args: { seats: bots, delayMs: 1200 } };

/** The bots wait for Play or Step. */
export const AutoPlay: Story = { args: { seats: bots, autoPlay: false } };

/** Quoridor's position holds no secret, but a bot's reasons do. `"all"` shows them. */
export const Viewer: Story = { args: { seats: { 2: quoridorBot("medium") }, viewer: "all" } };

/** Children go in the panel. `QuoridorHint` adds the best move, an evaluation bar and the expected line. */
export const Children: Story = {
  name: "Children: a hint",
  render: (args) => (
    <QuoridorBoard {...args} record={opening.record()}>
      <QuoridorHint analyse={analyse} open />
    </QuoridorBoard>
  ),
};
