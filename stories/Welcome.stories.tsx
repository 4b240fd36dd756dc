import type { Meta, StoryObj } from "@storybook/react-vite";
import { botcleanBot } from "gridplay/engines/botclean";
import { gathererBot } from "gridplay/engines/gatherer";
import { quoridorBot } from "gridplay/engines/quoridor";
import { BattleLog, BotCleanBoard, OccupancyGrid, QuoridorBoard, SantaMap } from "gridplay/react";
import type { ReactElement } from "react";

export default { title: "Welcome" } satisfies Meta;

function PageLink({ path, children }: { readonly path: string; readonly children: string }): ReactElement {
  return (
    <a href={`./?path=${path}`} target="_top">
      {children}
    </a>
  );
}

const world = { width: 24, height: 24, obstacles: 90, gatherers: 3, generators: 4, rate: 10, trail: false };

export const Welcome: StoryObj = {
  render: () => (
    <div className="page">
      <h1>gridplay</h1>
      <p>
        Five classic programming exercises, as boards to embed, play, test and teach with. All five below are live.
        Under <b>Handouts</b> every console example of the exercises runs beside its board, and <b>Lessons</b> asks
        whether a bot can do better.
      </p>
      <pre>{'import { QuoridorBoard } from "gridplay/react";\n\n<QuoridorBoard />'}</pre>

      <h2>
        <PageLink path="/docs/boards-quoridor--docs">Quoridor</PageLink>
      </h2>
      <p>Reach the far side before the computer does. Click a dot to step, or a groove to place a wall.</p>
      <QuoridorBoard options={{ rules: "official" }} seats={{ 2: quoridorBot("easy") }} />

      <div className="columns">
        <section className="page">
          <h2>
            <PageLink path="/docs/boards-santa--docs">Catch Santa</PageLink>
          </h2>
          <p>Move the students. Santa shows himself every fifth turn.</p>
          <SantaMap />
        </section>
        <section className="page">
          <h2>
            <PageLink path="/docs/boards-botclean--docs">BotClean</PageLink>
          </h2>
          <p>A robot has 200 moves to clean what it can.</p>
          <BotCleanBoard seats={{ 1: botcleanBot() }} />
        </section>
      </div>

      <div className="columns">
        <section className="page">
          <h2>
            <PageLink path="/docs/boards-gatherer--docs">Gatherer</PageLink>
          </h2>
          <p>Gatherers find their way across an occupancy grid.</p>
          <OccupancyGrid options={world} seats={{ 1: gathererBot("astar") }} delayMs={300} autoPlay />
        </section>
        <section className="page">
          <h2>
            <PageLink path="/docs/boards-battle--docs">Battle</PageLink>
          </h2>
          <p>Two teams of five classes fight it out, turn by turn.</p>
          <BattleLog delayMs={1200} />
        </section>
      </div>
    </div>
  ),
};
