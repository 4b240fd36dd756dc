import type { Meta, StoryObj } from "@storybook/react-vite";
import { createMatch } from "gridplay/engines";
import { type BotCleanAction, botclean, botcleanBot, botcleanBotNames } from "gridplay/engines/botclean";
import { BotCleanBoard, Timeline, useMatch } from "gridplay/react";
import { botcleanDriver } from "gridplay/testing";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { choiceOf, soloArgTypes } from "../support/board-controls.ts";

const meta = {
  title: "Boards/BotClean",
  component: BotCleanBoard,
  argTypes: {
    ...soloArgTypes,
    seats: choiceOf(Object.fromEntries(botcleanBotNames.map((name) => [name, { 1: botcleanBot(name) }]))),
  },
} satisfies Meta<typeof BotCleanBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

const board = ["b-d--", "-d--d", "d----", "---d-", "d---d"];

function opening(variant: "classic" | "partial") {
  const match = createMatch(botclean, { options: { variant, board }, seed: 1 });
  for (const move of ["DOWN", "RIGHT", "CLEAN", "RIGHT", "UP", "CLEAN"] as const) match.play(move);
  return match;
}
const classic = opening("classic");

/** Every control works. Try the variants "classic", "large" and "partial" in `options`. */
export const Playground: Story = {
  args: {
    options: { variant: "stochastic" },
    seed: 7,
    delayMs: 300,
    showCoordinates: true,
    showInput: true,
    showTrail: true,
    controls: true,
    onAction: fn(),
    onEnd: fn(),
  },
};

/** The partially observable game. Striped cells are not seen yet, and shaded ones are remembered. */
export const Options: Story = { args: { options: { variant: "partial" }, seed: 3 } };

/** The largest grid that the large game allows. */
export const Largest: Story = {
  args: { options: { variant: "large", height: 50, width: 50 }, seed: 1, seats: { 1: botcleanBot("planner") } },
};

/** The dirt that Python draws after `random.seed(42)`. */
export const Seed: Story = { args: { seed: 42 } };

/** A bot drives, says why, and draws its plan. */
export const Seats: Story = { args: { options: { variant: "large" }, seed: 2, seats: { 1: botcleanBot("planner") } } };

/** The pause before each move of a bot, and before new dirt. */
export const DelayMs: Story = { args: { seats: { 1: botcleanBot() }, delayMs: 1000 } };

/** The bot waits for Play or Step. */
export const AutoPlay: Story = { args: { seats: { 1: botcleanBot() }, autoPlay: false } };

/** House rules: an engine that gives a point for each cell. */
export const Engine: Story = {
  args: { engine: { ...botclean, score: (state) => state.cleaned.length }, defaultState: classic.state },
};

/** A stored game, to go on with. */
export const FromRecord: Story = { name: "Record", args: { record: classic.record() } };

/** A stored game, opened at an earlier move. */
export const DefaultStep: Story = { args: { record: classic.record(), defaultStep: 2 } };

/** A position to play on from. */
export const DefaultState: Story = { args: { defaultState: classic.state } };

/** `state` alone is a diagram. */
export const State: Story = { args: { state: classic.state } };

/** With `state`, the announcements and the glint on a cleaned cell come from `events`. */
export const Events: Story = { args: { state: classic.state, events: classic.events } };

/** The app owns the state, and the board asks. */
export const OnAction: Story = {
  render: function Controlled(args) {
    const [state, setState] = useState(() => botclean.start({ variant: "classic", board }));
    function play(action: BotCleanAction): void {
      const result = botclean.apply(state, action);
      if (result.ok) setState(result.state);
    }
    return <BotCleanBoard {...args} state={state} onAction={play} />;
  },
  play: async ({ canvasElement }) => {
    const driver = botcleanDriver(canvasElement);
    await driver.play("DOWN", "RIGHT", "CLEAN");
    await expect(driver.cleaned()).toBe(1);
  },
};

/** Why the game's owner refused a move. */
export const Refusal: Story = {
  args: { state: classic.state, onAction: fn(), refusal: { code: "flat", message: "The battery is flat." } },
};

/** A match that the page holds, and shares with a timeline. */
export const Match: Story = {
  render: function WithTimeline(args) {
    const match = useMatch(botclean, {
      options: { variant: "partial" },
      seed: 3,
      seats: { 1: botcleanBot("explorer") },
    });
    return (
      <>
        <BotCleanBoard {...args} match={match} />
        <Timeline match={match} />
      </>
    );
  },
};

/** A teacher sees the dirt that the robot has not found yet. */
export const Viewer: Story = { args: { record: opening("partial").record(), viewer: "all" } };

/** With no seat to play, the user only watches. */
export const PlayAs: Story = { args: { record: classic.record(), playAs: [] } };

/** Each change reports the record to store. See the Actions panel. */
export const OnChange: Story = { args: { onChange: fn() } };

/** Clean the one dirty cell, and see the Actions panel. */
export const OnEnd: Story = { args: { options: { variant: "classic", dirt: [[0, 0]] }, onEnd: fn() } };

export const ShowCoordinates: Story = { args: { record: classic.record(), showCoordinates: false } };

export const ShowInput: Story = { args: { record: classic.record(), showInput: false } };

export const ShowTrail: Story = { args: { record: classic.record(), showTrail: false } };

export const Controls: Story = { args: { controls: false } };

export const Children: Story = { args: { seed: 7, children: <p>A good game cleans 47 cells.</p> } };

export const Annotations: Story = {
  args: {
    state: classic.state,
    annotations: {
      marks: [
        { at: [1, 4], label: "A", tone: "good" },
        { at: [4, 0], tone: "bad" },
      ],
      arrows: [{ from: [0, 2], via: [[1, 2]], to: [1, 4] }],
      heat: [1, 2, 3].map((col) => ({ at: [4, col], value: col })),
    },
  },
};

/** Any string can be replaced. */
export const Labels: Story = {
  args: {
    labels: {
      goal: () => "Nettoyez le plus possible",
      movesLeft: "Coups",
      cleaned: "Nettoyées",
      amount: (value) => value.toLocaleString("fr"),
      move: (move) => ({ UP: "Haut", DOWN: "Bas", LEFT: "Gauche", RIGHT: "Droite", CLEAN: "Laver" })[move],
      tip: "Choisissez une case pour y aller.",
      input: "Ce que lit le robot",
    },
  },
};

/** Pieces are SVG, in a box of 100 by 100. */
export const RenderPiece: Story = {
  args: {
    record: classic.record(),
    renderPiece: ({ type }) =>
      type === "dirt" ? <path fill="seagreen" d="M18 82C14 36 44 16 84 16c0 44-22 70-66 66z" /> : undefined,
  },
};

export const Theme: Story = { args: { record: classic.record(), theme: "dark" } };

/** `style` and `className` go on the outer element, where `--gridplay-*` variables work too. */
export const Style: Story = { args: { className: "narrow", style: { maxWidth: 280, "--gridplay-dirt": "olive" } } };

/** A state that makes no sense gives a message, and the page lives. */
export const InvalidState: Story = { args: { state: { ...classic.state, bot: [7, 7] } } };
