import type { Meta, StoryObj } from "@storybook/react-vite";
import { createMatch, type Match as Store } from "gridplay/engines";
import {
  type BattleAction,
  type BattleEvent,
  type BattleOptions,
  type BattleState,
  battle,
} from "gridplay/engines/battle";
import { BattleLog, Timeline, useMatch } from "gridplay/react";
import { battleDriver } from "gridplay/testing";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { withHealer } from "../recipes/healer.ts";
import { boardArgTypes } from "../support/board-controls.ts";

const meta = {
  title: "Boards/Battle",
  component: BattleLog,
  argTypes: { ...boardArgTypes, playAs: { control: false }, viewer: { control: false } },
} satisfies Meta<typeof BattleLog>;
export default meta;
type Story = StoryObj<typeof meta>;

const options = {
  teamA: ["Archmage", "Berserker", "Fighter", "Fighter"],
  teamB: ["Necromancer", "Mage", "Mage", "Berserker"],
};

function played(
  lineUp: Partial<BattleOptions>,
  turns: number,
): Store<BattleOptions, BattleState, BattleAction, BattleEvent> {
  const match = createMatch(battle, { options: lineUp, seed: 16 });
  while (match.step < turns && battle.toAct(match.state)) match.play(match.roll());
  return match;
}

const midway = played(options, 19);
const paused = { record: midway.record(), autoPlay: false };

/** Every control works. Choose a line to see the teams at that moment, or a member to see only its turns. */
export const Playground: Story = {
  args: { options, seed: 16, delayMs: 900, showLog: true, controls: true, onEnd: fn() },
  // A default is read once, so a new one needs a new board.
  render: (args) => <BattleLog key={args.defaultFilter} {...args} />,
};

/** Teams that are not given are bought at random from `availTypes`. */
export const Options: Story = { args: { options: { gold: 1600, availTypes: ["Fighter", "Mage", "Necromancer"] } } };

/** The same seed buys the same teams and plays the same battle. */
export const Seed: Story = { args: { seed: 7 } };

export const DelayMs: Story = { args: { options, delayMs: 100 } };

/** It waits for Play or Step. */
export const AutoPlay: Story = {
  args: { options: { teamA: ["Mage"], teamB: ["Fighter"] }, autoPlay: false },
  play: async ({ canvasElement }) => {
    const board = battleDriver(canvasElement);
    await board.step();
    await expect(board.lines()).toContain("Fighter hurt with remaining hp 800.");
  },
};

/** A stored battle, to go on with. */
export const FromRecord: Story = { name: "Record", args: paused };

/** A stored battle, opened at an earlier turn. */
export const DefaultStep: Story = { args: { record: played(options, 99).record(), defaultStep: 6 } };

/** A state to play on from. */
export const DefaultState: Story = { args: { defaultState: midway.state, autoPlay: false } };

/** `state` alone is a diagram. */
export const State: Story = { args: { state: midway.state } };

/** The app owns the battle. The log and the announcements come from `events`. */
export const Events: Story = {
  render: function Controlled(args) {
    const [turns, setTurns] = useState(19);
    const { state, events } = played(options, turns);
    return (
      <div className="page">
        <p>
          <button type="button" onClick={() => setTurns(turns + 1)}>
            Next turn
          </button>
        </p>
        <BattleLog {...args} state={state} events={events} />
      </div>
    );
  },
};

/** What the battle's owner refused. */
export const Refusal: Story = {
  args: { state: midway.state, refusal: { code: "offline", message: "The server could not play that turn." } },
};

/** A match that the page holds, and shares with a timeline. */
export const Match: Story = {
  render: function WithTimeline(args) {
    const match = useMatch(battle, paused);
    return (
      <>
        <BattleLog {...args} match={match} />
        <Timeline match={match} />
      </>
    );
  },
};

/** An engine that knows a class of your own. See Recipes/Healer. */
export const Engine: Story = {
  args: { engine: withHealer, options: { teamA: ["Healer", "Berserker"], teamB: ["Mage", "Fighter"] }, seed: 1 },
};

/** Each turn reports the record to store. See the Actions panel. */
export const OnChange: Story = { args: { options, onChange: fn() } };

/** One blow decides it. See the Actions panel. */
export const OnEnd: Story = {
  args: { options: { teamA: ["Archmage"], teamB: ["Mage", "Mage", "Mage"] }, onEnd: fn() },
};

export const DefaultFilter: Story = { args: { ...paused, defaultFilter: "B1" } };

export const ShowLog: Story = { args: { ...paused, showLog: false } };

export const Controls: Story = { args: { options, controls: false } };

export const Children: Story = { args: { ...paused, children: <p>Which team will win from here?</p> } };

/** A member is named by its team and number. */
export const Annotations: Story = {
  args: {
    state: battle.start(options),
    annotations: {
      marks: [
        { at: "A1", label: "Protect", tone: "good" },
        { at: "B1", label: "Hit first", tone: "bad" },
      ],
      arrows: [{ from: "A3", to: "B1" }],
      heat: [
        { at: "B2", value: 2 },
        { at: "B3", value: 1 },
      ],
    },
  },
};

/** Any string can be replaced. `event` words the log. */
export const Labels: Story = {
  args: {
    ...paused,
    labels: {
      team: (team) => (team === "A" ? "Les Bleus" : "Les Rouges"),
      turn: (team) => `${team} jouent`,
      round: (round) => `Tour ${round}`,
      event: (event) => (event.type === "acts" ? `${event.name} agit.` : battle.describe(event)),
    },
  },
};

/** Pieces are SVG, in a box of 100 by 100. */
export const RenderPiece: Story = {
  args: {
    ...paused,
    renderPiece: ({ type }) =>
      type === "Fighter" ? <path fill="currentColor" d="M22 20h56v34q0 22-28 32-28-10-28-32z" /> : undefined,
  },
};

export const Theme: Story = { args: { ...paused, theme: "dark" } };

/** `style` and `className` go on the outer element, where `--gridplay-*` variables work too. */
export const Style: Story = {
  args: { ...paused, className: "narrow", style: { maxWidth: 280, "--gridplay-mana": "teal" } },
};

/** Four Necromancers a side never finish. Of this draw's tens of thousands of lines, 120 are in the page. */
export const LongLog: Story = {
  render: function Stalemate(args) {
    const team = Array<string>(4).fill("Necromancer");
    const [{ state, events }] = useState(() => played({ teamA: team, teamB: team }, Infinity));
    return <BattleLog {...args} state={state} events={events} />;
  },
};

/** Options that make no sense give a message, and the page lives. */
export const InvalidOptions: Story = { args: { options: { gold: 50 } } };
