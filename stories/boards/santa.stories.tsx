import type { Meta, StoryObj } from "@storybook/react-vite";
import { createMatch } from "gridplay/engines";
import {
  board2,
  type Position,
  parseBoardFile,
  type SantaAction,
  type SantaState,
  santa,
  santaBot,
  travelBetween,
} from "gridplay/engines/santa";
import { SantaMap, Timeline, useMatch } from "gridplay/react";
import { santaDriver } from "gridplay/testing";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { boardArgTypes, choiceOf } from "../support/board-controls.ts";

const meta = {
  title: "Boards/Santa",
  component: SantaMap,
  argTypes: {
    ...boardArgTypes,
    seats: choiceOf({
      "You against an evasive Santa": { 2: santaBot("evasive") },
      "Trackers against you": { 1: santaBot("tracker") },
      "Greedy students against a random Santa": { 1: santaBot("greedy"), 2: santaBot("random") },
      "Trackers against an evasive Santa": { 1: santaBot("tracker"), 2: santaBot("evasive") },
    }),
    windowSize: { control: { type: "range", min: 3, max: 40 } },
  },
} satisfies Meta<typeof SantaMap>;
export default meta;
type Story = StoryObj<typeof meta>;

/** Squares from their digits: `"26"` is `[2, 6]`. */
const squares = (text: string): Position[] => text.split(" ").map(([x, y]) => [Number(x), Number(y)]);

function isWalk({ players, mover }: SantaState, to: Position): boolean {
  const from = players[mover ?? 0]?.position;
  return !!from && travelBetween(from, to) === "walk";
}

const chase = createMatch(santa, { options: { starts: squares("15 31 84 37") }, seed: 1 });
for (const move of squares("16 32 85 27 26 33 75 28 27 34 65 18 28 35 66 88 18 45 67 87 88 46 57 77")) chase.play(move);
const MIDDLE = 12;
const middle = chase.stateAt(MIDDLE);
const nearlyCaught = createMatch(santa, { options: { starts: squares("16 31 85 48") }, seed: 1 });
for (const move of squares("26 32 75 47 36 33 65 37")) nearlyCaught.play(move);

/** Every control works. You move the students, one after the other: click a dot. */
export const Playground: Story = {
  args: {
    options: { xsize: 8, ysize: 8, players: ["Andi", "Maxi", "Kim", "Alex"] },
    seed: 3,
    showCoordinates: true,
    showMoves: true,
    showRoute: true,
    controls: true,
    onAction: fn(),
    onEnd: fn(),
  },
};

/** A board file's contents serve as options. */
export const Options: Story = { args: { options: parseBoardFile(board2), seed: 2 } };

/** The seed fixes the starting squares and Santa's luck. */
export const Seed: Story = { args: { seed: 7 } };

/** You are Santa, and the handout's students are after you. */
export const PlayAs: Story = { args: { playAs: [2], seed: 3 } };

/** A bot in each seat. The heat map is what the tracker believes. */
export const Seats: Story = { args: { seats: { 1: santaBot("tracker"), 2: santaBot("random") }, seed: 3 } };

/** The teacher's view: Santa, his route, and the reasons of both bots. */
export const Viewer: Story = {
  args: { seats: { 1: santaBot("tracker"), 2: santaBot("evasive") }, seed: 3, viewer: "all" },
};

export const DelayMs: Story = { args: { playAs: [], seed: 3, delayMs: 1500 } };

/** The bots wait for Play or Step. */
export const AutoPlay: Story = { args: { playAs: [], seed: 3, autoPlay: false } };

/** A stored game, to go on with. */
export const FromRecord: Story = { name: "Record", args: { record: chase.record(16) } };

/** A stored game, opened at an earlier move. */
export const DefaultStep: Story = { args: { record: chase.record(), defaultStep: 7 } };

/** A state to play on from, such as the handout's `game.toState()`. */
export const DefaultState: Story = { args: { defaultState: middle } };

/** `state` alone is a diagram, with all that the state holds. */
export const State: Story = { args: { state: chase.state } };

/** With `state`, the announcements come from `events`. This state is the students' view. */
export const Events: Story = { args: { state: santa.view(chase.state, 1), events: chase.events } };

/** The app owns the state, and the board asks. Two people share the screen, and each sees their own view. */
export const OnAction: Story = {
  render: function Controlled(args) {
    const [state, setState] = useState(middle);
    function play(action: SantaAction): void {
      const result = santa.apply(state, action);
      if (result.ok) setState(result.state);
    }
    return <SantaMap {...args} state={state} onAction={play} />;
  },
  play: async ({ canvasElement }) => {
    const board = santaDriver(canvasElement);
    await board.play([2, 8]);
    await expect(board.mover()?.name).toBe("Maxi");
  },
};

/** Why the game's owner refused a move. */
export const Refusal: Story = {
  args: { state: middle, playAs: [1], onAction: fn(), refusal: { code: "too-slow", message: "Your time ran out." } },
};

/** A match that the page holds, and shares with a timeline. */
export const Match: Story = {
  render: function WithTimeline(args) {
    const match = useMatch(santa, { record: chase.record(MIDDLE), seats: { 2: santaBot("evasive") } });
    return (
      <>
        <SantaMap {...args} match={match} viewer={1} />
        <Timeline match={match} viewer={1} />
      </>
    );
  },
};

/** An engine of your own. This one knows no rides. */
export const Engine: Story = {
  args: {
    options: { starts: squares("11 18 81 45") },
    engine: {
      ...santa,
      actions: (state) => santa.actions(state).filter((to) => isWalk(state, to)),
      apply: (state, to) =>
        isWalk(state, to) ? santa.apply(state, to) : { ok: false, code: "no-rides", message: "Walk one square." },
    },
  },
};

/** Each change reports the record to store. See the Actions panel. */
export const OnChange: Story = { args: { seed: 3, onChange: fn() } };

/** The end reveals Santa's route. See the Actions panel. */
export const OnEnd: Story = {
  args: { record: nearlyCaught.record(), onEnd: fn() },
  play: async ({ canvasElement, args }) => {
    await santaDriver(canvasElement).play([3, 7]);
    await expect(args.onEnd).toHaveBeenCalledWith({ winner: 1 });
  },
};

export const ShowCoordinates: Story = { args: { state: middle, showCoordinates: false } };

export const ShowRoute: Story = { args: { state: chase.state, showRoute: false } };

export const ShowMoves: Story = { args: { state: middle, showMoves: false } };

/** A million squares, 11 by 11 at a time. The window follows the student to move. */
export const WindowSize: Story = {
  args: {
    options: {
      xsize: 1000,
      ysize: 1000,
      starts: [
        [1000, 1],
        [497, 503],
        [120, 840],
        [500, 500],
      ],
    },
    windowSize: 11,
  },
};

export const Controls: Story = { args: { seed: 3, controls: false } };

export const Children: Story = { args: { seed: 3, children: <p>Hint: count the squares between you and him.</p> } };

/** Heat whose values add up to 1 is written out as probabilities. */
export const Annotations: Story = {
  args: {
    state: santa.view(middle, 1),
    annotations: {
      marks: [{ at: [6, 2], label: "A", tone: "good" }],
      arrows: [
        {
          from: [6, 5],
          via: [
            [7, 5],
            [7, 8],
          ],
          to: [8, 8],
        },
      ],
      heat: [
        { at: [1, 8], value: 0.1 },
        { at: [3, 8], value: 0.3 },
        { at: [4, 7], value: 0.6 },
      ],
    },
  },
};

/** Any string can be replaced. */
export const Labels: Story = {
  args: {
    seed: 3,
    labels: {
      player: ({ name, role }) => (role === "santa" ? "Père Noël" : name),
      turn: (player) => `À ${player} de jouer`,
      turnNumber: (turn) => `Tour ${turn}`,
      energy: (energy) => `Énergie ${energy}`,
      lastSeen: ([x, y]) => `Vu en (${x}, ${y})`,
      nextSighting: (turns) => `Visible au tour +${turns}`,
    },
  },
};

/** Pieces are SVG, in a box of 100 by 100. */
export const RenderPiece: Story = {
  args: {
    state: middle,
    renderPiece: (piece) =>
      piece.type === "student" ? <path fill="currentColor" d="M50 14 86 50 50 86 14 50z" /> : undefined,
  },
};

export const Theme: Story = { args: { record: chase.record(16), theme: "dark" } };

/** `style` and `className` go on the outer element, where `--gridplay-*` variables work too. */
export const Style: Story = {
  args: { seed: 3, className: "narrow", style: { maxWidth: 280, "--gridplay-station": "#8542bd" } },
};

/** A state that makes no sense gives a message, and the page lives. */
export const InvalidState: Story = { args: { state: { ...middle, stations: [{ x: 9, y: 1, bikes: 2 }] } } };
