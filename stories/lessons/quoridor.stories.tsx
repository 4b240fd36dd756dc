import type { Meta, StoryObj } from "@storybook/react-vite";
import type { Bot } from "gridplay/engines";
import { analyse, pawnMoves, type QuoridorState, quoridor, quoridorBot, shortestPath } from "gridplay/engines/quoridor";
import { Compare, QuoridorBoard, QuoridorHint } from "gridplay/react";

export default { title: "Lessons/Quoridor" } satisfies Meta;

/** Takes the step that leaves its own path shortest, and never places a wall. */
const runner: Bot<QuoridorState, string> = ({ view, actions }) => {
  const tries = pawnMoves(view).flatMap((step) => {
    const result = quoridor.apply(view, step);
    return result.ok ? { step, left: shortestPath(result.state, view.turn).length - 1 } : [];
  });
  const [best] = tries.sort((one, other) => one.left - other.left);
  return best ? { action: best.step, why: `Running: ${best.left} to go.` } : { action: actions[0] ?? "pass" };
};

const options = { rules: "official" } as const;
const rival = quoridorBot("easy");
// On many seeds the rival wins the bare race, by a jump. On this one it needs its walls.
const SEED = 2;

export const Quoridor: StoryObj = {
  render: () => (
    <div className="page">
      <h1>Is the shortest path the way to win?</h1>
      <p>A turn is a step or a wall. A wall brings you no nearer to your goal, so why would you ever place one?</p>

      <h2>The obvious plan: just run</h2>
      <p>
        Player 1 always takes its shortest path. Player 2 looks two moves ahead, and may use walls. Press Play, and
        watch what each wall does to the two counts of steps.
      </p>
      <QuoridorBoard options={options} seats={{ 1: runner, 2: rival }} seed={SEED} autoPlay={false} showPaths />

      <h2>A better plan: look ahead</h2>
      <p>
        What counts is the <em>difference</em> between the two paths. A step gains one, and a good wall gains several.
        Now player 1 tries each move, each reply and so on, assumes the best reply, and draws the line that it expects.
      </p>
      <QuoridorBoard
        options={options}
        seats={{ 1: quoridorBot("medium"), 2: rival }}
        seed={SEED}
        autoPlay={false}
        delayMs={900}
      />

      <h2>How much is looking ahead worth?</h2>
      <p>Three bots play the same rival on the same 20 seeds. Choose a result to replay that game.</p>
      <Compare
        engine={quoridor}
        board={QuoridorBoard}
        options={options}
        bots={{ "Just run": runner, "Two moves ahead": quoridorBot("easy"), "Up to five ahead": quoridorBot("medium") }}
        seats={{ 2: rival }}
        games={20}
      />

      <h2>Try it: out-think the search</h2>
      <ol>
        <li>Before each move, say what you would play. Then press Hint. Where do you disagree?</li>
        <li>Spend all ten walls early. What does the evaluation say about an empty hand?</li>
        <li>The first move has 131 choices. About how many positions lie four moves ahead?</li>
      </ol>
      <QuoridorBoard options={options} seats={{ 2: quoridorBot("medium") }}>
        <QuoridorHint analyse={analyse} />
      </QuoridorBoard>
    </div>
  ),
};
