import type { Meta, StoryObj } from "@storybook/react-vite";
import { santa, santaBot, santaChances } from "gridplay/engines/santa";
import { Compare, SantaMap, useMatch } from "gridplay/react";
import { type ReactElement, useState } from "react";
import "./side-by-side.css";

export default { title: "Lessons/Santa", parameters: { controls: { disable: true } } } satisfies Meta;

const SEED = 37;

function watch(students: "greedy" | "tracker", title: string): ReactElement {
  return (
    <SantaMap
      seed={SEED}
      seats={{ 1: santaBot(students), 2: santaBot("random") }}
      autoPlay={false}
      delayMs={700}
      style={{ "--gridplay-max-height": "max(52vh, 280px)" }}
      labels={{ board: title, turn: (player) => `${title}: ${player} to move` }}
    />
  );
}

/** The user plays the students, and sees the probabilities that the tracker would. */
function YourTurn(): ReactElement {
  const [isEvasive, setEvasive] = useState(false);
  const match = useMatch(santa, { seats: { 2: santaBot(isEvasive ? "evasive" : "random") } });
  const heat = match.outcome ? [] : santaChances(santa.view(match.state, 1));
  return (
    <SantaMap match={match} viewer={1} annotations={{ heat }} labels={{ board: "Your own hunt" }} controls={false}>
      <div className="gp-row">
        <button type="button" className="gp-button" onClick={() => match.restart()}>
          New game
        </button>
        <button type="button" className="gp-button" aria-pressed={isEvasive} onClick={() => setEvasive(!isEvasive)}>
          Evasive Santa
        </button>
      </div>
    </SantaMap>
  );
}

export const Santa: StoryObj = {
  render: () => (
    <article className="page">
      <h1>How do you catch someone you cannot see?</h1>
      <p>
        Three students have eight steps each. Santa wanders at random and shows himself only every fifth turn. Is it
        best to run to where he was last seen?
      </p>

      <h2>Where he was, or where he may be</h2>
      <p>
        Greedy students all head for the hat. Trackers keep a probability for every square: each walk of Santa's spreads
        it to the neighbours, and each empty square that they step on is ruled out. Then they plan together, to sweep up
        as much of it as they can. Both teams start alike. Play them.
      </p>
      <div className="columns side-by-side">
        {watch("greedy", "Greedy")}
        {watch("tracker", "Tracker")}
      </div>

      <h2>Was that luck?</h2>
      <p>Both teams play the same 200 starts against a random Santa. Choose a game to see it with Santa in view.</p>
      <Compare
        engine={santa}
        board={SantaMap}
        bots={{ Greedy: santaBot("greedy"), Tracker: santaBot("tracker") }}
        seats={{ 2: santaBot("random") }}
        games={200}
      />

      <h2>Try it: hunt with the map</h2>
      <ol>
        <li>Play a few turns. The probabilities lie like one colour of a chessboard. Why?</li>
        <li>Can each student ever land on that colour by walking alone? If not, which ride would help?</li>
        <li>Switch to the evasive Santa. The percentages are now wrong. Could he ever be on a square that has none?</li>
      </ol>
      <YourTurn />
    </article>
  ),
};
