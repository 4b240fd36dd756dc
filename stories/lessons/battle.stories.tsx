import type { Meta, StoryObj } from "@storybook/react-vite";
import { battle } from "gridplay/engines/battle";
import { BattleLog, Compare } from "gridplay/react";
import { BuildAndWatch } from "../support/BuildAndWatch.tsx";

export default { title: "Lessons/Battle", parameters: { controls: { disable: true } } } satisfies Meta;

const champions = ["Archmage", "Necromancer"];
const crowd = Array<string>(10).fill("Fighter");
const rivals = ["Mage", "Berserker", "Necromancer", "Mage"];
const challenge = { teamA: champions, teamB: crowd };

export const Battle: StoryObj = {
  render: () => (
    <article className="page">
      <h1>Do the dearest champions make the best team?</h1>
      <p>
        Each team has 1,000 gold. The teams take turns, and on each turn one living member, chosen at random, acts.
        Nobody gives orders, so your only decision is what to buy.
      </p>

      <h2>The obvious plan: buy the dearest that you can afford</h2>
      <p>
        That is an Archmage and a Necromancer. They hit four times as hard as a Fighter, but have 1,600 health between
        them.
      </p>
      <BattleLog options={{ teamA: champions, teamB: rivals }} seed={1} autoPlay={false} delayMs={700} />

      <h2>A better plan: buy health</h2>
      <p>
        A team acts once a round, however large it is. So its damage is the <em>average</em> over its members, while its
        health is their <em>sum</em>. Ten Fighters hit softly, and have 12,000 health. Here they meet the same rivals.
      </p>
      <BattleLog options={{ teamA: crowd, teamB: rivals }} seed={1} autoPlay={false} delayMs={250} />

      <h2>One battle proves nothing</h2>
      <p>Both plans meet the same 300 teams, bought at random. Choose a bar to replay its battles.</p>
      <Compare
        engine={battle}
        board={BattleLog}
        bots={{ "Dearest first": { options: { teamA: champions } }, "Ten Fighters": { options: { teamA: crowd } } }}
        games={300}
      />

      <h2>Try it: is the better plan always better?</h2>
      <ol>
        <li>Here the two plans meet each other, and the Fighters are no longer ahead. Watch a battle: why not?</li>
        <li>Change Team B. Which line-up does best against the two champions?</li>
        <li>Give both teams the same members. What is the first move worth?</li>
        <li>When do two percentages really differ? Look at whether their intervals overlap.</li>
      </ol>
      <BuildAndWatch defaultValue={challenge} first={{ options: challenge, seed: 0 }} />
    </article>
  ),
};
