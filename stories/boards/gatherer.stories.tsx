import type { Meta, StoryObj } from "@storybook/react-vite";
import { createMatch } from "gridplay/engines";
import {
  type GathererAction,
  gatherer,
  gathererBot,
  gathererBotNames,
  type Point,
  parseMap,
} from "gridplay/engines/gatherer";
import { OccupancyGrid, Timeline, useMatch } from "gridplay/react";
import { gathererDriver } from "gridplay/testing";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { choiceOf, soloArgTypes } from "../support/board-controls.ts";
import { CUP } from "../support/gatherer-worlds.ts";

const meta = {
  title: "Boards/Gatherer",
  component: OccupancyGrid,
  argTypes: {
    ...soloArgTypes,
    seats: choiceOf(Object.fromEntries(gathererBotNames.map((name) => [name, { 1: gathererBot(name) }]))),
    grid: { control: false },
    onPaint: { control: false },
    onCellClick: { control: false },
  },
} satisfies Meta<typeof OccupancyGrid>;
export default meta;
type Story = StoryObj<typeof meta>;

const SMALL = parseMap("00000000\n01004000\n00004000\n00004030\n00000002\n04400000").toOptions();
const walk = createMatch(gatherer, { options: SMALL, seed: 1 });
for (const letter of "RRDDD") walk.play(letter);

const HILLS = Array.from({ length: 90 }, (_, y) =>
  Array.from({ length: 140 }, (_, x) => {
    const height = Math.sin(x / 13) + Math.cos(y / 9) + Math.sin((x + 2 * y) / 17);
    return Math.min(3, Math.max(0, Math.floor(height + 1.8)));
  }),
);
const LAND = [
  { color: "#3f88c5", label: "Water" },
  { color: "#ecd9a0", label: "Sand" },
  { color: "#7fb069", label: "Grass" },
  { color: "#35654d", label: "Forest" },
];

/** Every control works. Play or step the handout's mover, steer with W, A, S and D, or choose a bot under `seats`. */
export const Playground: Story = {
  args: {
    options: { width: 60, height: 60, obstacles: 0, gatherers: 1, generators: 1, rate: 0, trail: true },
    seed: 7,
    showNumbers: false,
    showLegend: true,
    paintable: true,
    controls: true,
    onAction: fn(),
    onEnd: fn(),
  },
};

/** Obstacles, several gatherers, and generators that make a resource every 12 ticks. */
export const Options: Story = {
  args: {
    options: {
      width: 36,
      height: 26,
      obstacles: 150,
      gatherers: 4,
      generators: 5,
      rate: 12,
      maxRounds: 400,
      trail: false,
    },
    seed: 3,
    seats: { 1: gathererBot("astar") },
  },
};

/** A million cells and a thousand gatherers. Zoom with + and -, or Control and the wheel, and drag to pan. */
export const LargeWorld: Story = {
  args: {
    options: { width: 1000, height: 1000, gatherers: 1000, generators: 1200, resources: 3000, rate: 25, trail: false },
    seed: 1,
    delayMs: 16,
  },
};

/** A bot in the seat, here one that draws its search. */
export const Seats: Story = { args: { options: CUP, seats: { 1: gathererBot("breadth-first") } } };

/** A resource that no path leads to is reported. */
export const Unreachable: Story = {
  args: { options: parseMap("10000444\n00300434\n00000444\n00000000").toOptions(), seats: { 1: gathererBot("astar") } },
};

/** The same seed gives the same world. */
export const Seed: Story = { args: { seed: 42, options: { width: 20, height: 14 } } };

export const DelayMs: Story = {
  args: { options: { width: 21, height: 15 }, seed: 5, seats: { 1: gathererBot("spiral") }, delayMs: 50 },
};

export const AutoPlay: Story = { args: { seed: 7, autoPlay: true } };

/** A stored run, to go on with. */
export const FromRecord: Story = { name: "Record", args: { record: walk.record() } };

/** A stored run, opened at an earlier tick. */
export const DefaultStep: Story = { args: { record: walk.record(), defaultStep: 2 } };

/** A state to play on from. */
export const DefaultState: Story = { args: { defaultState: walk.state } };

/** `state` alone is a diagram. */
export const State: Story = { args: { state: walk.state } };

/** With `state`, the announcements come from `events`. */
export const Events: Story = { args: { state: walk.state, events: walk.events } };

/** The app owns the state, and the board asks. New `events` are announced. */
export const OnAction: Story = {
  render: function Controlled(args) {
    const [{ state, events }, setGame] = useState({ state: walk.state, events: walk.events });
    function play(action: GathererAction): void {
      const result = gatherer.apply(state, action);
      if (result.ok) setGame({ state: result.state, events: [...events, ...result.events] });
    }
    return <OccupancyGrid {...args} state={state} events={events} onAction={play} />;
  },
  play: async ({ canvasElement }) => {
    const board = gathererDriver(canvasElement);
    await board.play("R", "R");
    await expect(board.gatherers()).toEqual([{ x: 5, y: 4 }]);
  },
};

/** Why the run's owner refused a tick. */
export const Refusal: Story = {
  args: { state: walk.state, onAction: fn(), refusal: { code: "flat", message: "The battery is flat." } },
};

/** A match that the page holds, and shares with a timeline. */
export const Match: Story = {
  render: function WithTimeline(args) {
    const match = useMatch(gatherer, { options: CUP, seats: { 1: gathererBot("astar") }, delayMs: 250 });
    return (
      <>
        <OccupancyGrid {...args} match={match} />
        <Timeline match={match} />
      </>
    );
  },
};

/** The gatherer's world has no secrets, so every viewer sees the same. */
export const Viewer: Story = { args: { options: SMALL, viewer: "all" } };

/** An engine of your own: this one scores ten for each resource. */
export const Engine: Story = {
  args: { options: SMALL, engine: { ...gatherer, score: (state) => 10 * (gatherer.score?.(state) ?? 0) } },
};

/** With no bot, you steer. Click a gatherer to take it over. */
export const PlayAs: Story = {
  args: {
    playAs: [1],
    seed: 2,
    options: { width: 14, height: 10, obstacles: 20, gatherers: 2, generators: 2, rate: 8 },
  },
};

/** Each change reports the record to store. See the Actions panel. */
export const OnChange: Story = { args: { options: SMALL, onChange: fn() } };

/** Step right, and see the Actions panel. */
export const OnEnd: Story = { args: { options: parseMap("0000\n0132\n0000").toOptions(), onEnd: fn() } };

/** Your own rows of numbers, with no engine. Without a palette they are the handout's. */
export const Grid: Story = {
  args: {
    grid: [
      [0, 0, 0, 4, 0, 0],
      [0, 1, 0, 4, 0, 3],
      [0, 1, 1, 1, 0, 2],
      [0, 0, 0, 0, 0, 0],
    ],
    showNumbers: true,
  },
};

/** Your own colours and names. */
export const Palette: Story = { args: { grid: HILLS, palette: LAND } };

/** With `grid` or `state`, the app applies each stroke. Press the pencil, and choose from the legend. */
export const OnPaint: Story = {
  render: function Editor(args) {
    const [rows, setRows] = useState(() => HILLS.slice(0, 24).map((row) => row.slice(0, 36)));
    function paint(cells: readonly Point[], value: number): void {
      const isPainted = (x: number, y: number): boolean => cells.some((cell) => cell.x === x && cell.y === y);
      setRows(rows.map((row, y) => row.map((old, x) => (isPainted(x, y) ? value : old))));
    }
    return <OccupancyGrid {...args} grid={rows} palette={LAND} onPaint={paint} />;
  },
};

export const Paintable: Story = { args: { options: SMALL, paintable: false } };

/** Click a cell, and see the Actions panel. */
export const OnCellClick: Story = { args: { grid: HILLS, palette: LAND, onCellClick: fn() } };

export const ShowNumbers: Story = { args: { record: walk.record(), showNumbers: true } };

export const ShowLegend: Story = { args: { record: walk.record(), showLegend: false } };

export const Controls: Story = { args: { record: walk.record(), controls: false } };

/** Save PNG gives the handout's second visual test: 600 by 600 pixels. */
export const FileName: Story = {
  args: {
    state: gatherer.start({ gatherers: [{ x: 59, y: 59 }], generators: 0, resources: 0 }),
    fileName: "position2.png",
  },
};

export const Children: Story = { args: { options: SMALL, children: <p>Can you get there in eleven ticks?</p> } };

export const Annotations: Story = {
  args: {
    state: walk.state,
    annotations: {
      marks: [
        { at: { x: 5, y: 1 }, label: "A", tone: "good" },
        { at: { x: 4, y: 3 }, tone: "bad" },
      ],
      arrows: [{ from: { x: 3, y: 4 }, via: [{ x: 6, y: 4 }], to: { x: 6, y: 3 } }],
      heat: [1, 2, 4].map((value, x) => ({ at: { x, y: 3 }, value })),
    },
  },
};

const FRENCH = {
  empty: "Vide",
  gatherer: "Cueilleur",
  trail: "Trace",
  generator: "Source",
  resource: "Ressource",
  obstacle: "Mur",
};

/** Any string can be replaced. */
export const Labels: Story = {
  args: {
    options: SMALL,
    labels: {
      kind: (kind) => FRENCH[kind],
      tick: (tick) => `Tour ${tick}`,
      collected: (collected, left) => `${collected} sur ${collected + left}`,
      square: ({ x, y, holds }) => `(${x}, ${y}) : ${holds.join(", ")}`,
    },
  },
};

/** Pieces are SVG, in a box of 100 by 100. */
export const RenderPiece: Story = {
  args: {
    record: walk.record(),
    renderPiece: ({ type }) =>
      type === "gatherer" ? <path fill="currentColor" d="M50 10 90 88 50 70 10 88z" /> : undefined,
  },
};

export const Theme: Story = { args: { record: walk.record(), theme: "dark" } };

/** `style` and `className` go on the outer element, where `--gridplay-*` variables work too. */
export const Style: Story = {
  args: { record: walk.record(), className: "narrow", style: { maxWidth: 280, "--gridplay-gatherer": "#c2410c" } },
};

/** A state that makes no sense gives a message, and the page lives. */
export const InvalidState: Story = { args: { state: { ...walk.state, resources: [{ x: 99, y: 0 }] } } };
