import type { Meta, StoryObj } from "@storybook/react-vite";
import { battle } from "gridplay/engines/battle";
import { type LineUp, TeamBuilder } from "gridplay/react";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { withHealer } from "../recipes/healer.ts";
import { BuildAndWatch } from "../support/BuildAndWatch.tsx";
import { boardArgTypes } from "../support/board-controls.ts";

const noControl = { control: false } as const;

const meta = {
  title: "Boards/Battle/TeamBuilder",
  component: TeamBuilder,
  args: { defaultValue: { teamA: ["Archmage", "Mage", "Fighter"], teamB: ["Necromancer", "Berserker", "Mage"] } },
  argTypes: {
    availTypes: { control: "check", options: battle.resolve().availTypes },
    engine: noControl,
    renderPiece: noControl,
    nonce: noControl,
    theme: boardArgTypes.theme,
  },
} satisfies Meta<typeof TeamBuilder>;
export default meta;
type Story = StoryObj<typeof meta>;

/** Every control works. Spend the gold that is left, and see the odds move. */
export const Playground: Story = {
  args: { gold: 1000, battles: 2000, seed: 0, onChange: fn() },
  // A default is read once, so a new one needs a new builder.
  render: (args) => <TeamBuilder key={JSON.stringify(args.defaultValue)} {...args} />,
};

export const Gold: Story = { args: { gold: 2500 } };

export const AvailTypes: Story = { args: { availTypes: ["Fighter", "Mage"], defaultValue: { teamA: ["Mage"] } } };

/** A team that is left empty is bought at random for each battle. */
export const DefaultValue: Story = { args: { defaultValue: { teamA: ["Archmage", "Necromancer"] } } };

/** Each purchase and sale reports the line-up. See the Actions panel. */
export const OnChange: Story = { args: { onChange: fn() } };

/** With `value` and `onChange`, the app owns the line-up. */
export const Value: Story = {
  render: function Controlled(args) {
    const [lineUp, setLineUp] = useState<LineUp>({});
    return (
      <div className="page">
        <pre>{JSON.stringify(lineUp)}</pre>
        <TeamBuilder {...args} value={lineUp} onChange={setLineUp} />
      </div>
    );
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole("button", { name: "Add Mage to Team A" }));
    await expect(canvas.getByText('{"teamA":["Mage"]}')).toBeVisible();
  },
};

/** Fewer battles give wider intervals. With 0 there are no odds. */
export const Battles: Story = { args: { battles: 50 } };

export const Seed: Story = { args: { battles: 50, seed: 1000 } };

/** See the Actions panel. */
export const OnOdds: Story = { args: { onOdds: fn() } };

/** Each result gets a button, which hands over a battle that ended that way. */
export const OnWatch: Story = {
  render: (args) => (
    <div className="page">
      <BuildAndWatch {...args} first={{ options: { ...args.defaultValue }, seed: 0 }} />
    </div>
  ),
};

/** An engine that knows a class of your own. See Recipes/Healer. */
export const Engine: Story = { args: { engine: withHealer } };

export const Labels: Story = {
  args: { labels: { team: (team) => (team === "A" ? "Bleus" : "Rouges"), cost: (gold) => `${gold} écus` } },
};

export const RenderPiece: Story = {
  args: { renderPiece: ({ member }) => <circle cx={50} cy={50} r={15 + member.cost / 20} fill="currentColor" /> },
};

export const Theme: Story = { args: { theme: "dark" } };

export const Style: Story = { args: { className: "narrow", style: { maxWidth: 280 } } };
