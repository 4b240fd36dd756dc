import type { Meta, StoryObj } from "@storybook/react-vite";
import { type GathererBotName, gatherer, gathererBot } from "gridplay/engines/gatherer";
import { Compare, OccupancyGrid } from "gridplay/react";
import type { ReactElement } from "react";
import { CUP } from "../support/gatherer-worlds.ts";
import "./side-by-side.css";

export default { title: "Lessons/Gatherer", parameters: { controls: { disable: true } } } satisfies Meta;

const FIELD = { width: 24, height: 16, obstacles: 24, generators: 0, resources: 12 };

function watch(name: GathererBotName, title: string, { paintable = false, showLegend = false } = {}): ReactElement {
  return (
    <OccupancyGrid
      options={CUP}
      seats={{ 1: gathererBot(name) }}
      autoPlay={false}
      delayMs={300}
      paintable={paintable}
      showLegend={showLegend}
      labels={{ board: title, tick: (tick) => `${title}: tick ${tick}` }}
    />
  );
}

export const Gatherer: StoryObj = {
  render: () => (
    <article className="page">
      <h1>How do you get there when a wall is in the way?</h1>
      <p>
        The gatherer knows where the resource is. The simplest plan is to take any step that brings it closer: all the
        way in x, then in y. On open ground nothing is quicker. Press Play. Where will it be after ten ticks?
      </p>
      {watch("x-then-y", "Straight there", { showLegend: true })}

      <h2>Search before you step</h2>
      <p>
        To get round the wall it must first walk away from its goal. Breadth-first search finds out how, by trying every
        cell one step away, then two, then three. A* finds a path just as short, but tries first the cells that look
        closest. Step each once, and compare the shaded cells that it had to explore.
      </p>
      <div className="columns side-by-side">
        {watch("breadth-first", "Breadth-first")}
        {watch("astar", "A*")}
      </div>

      <h2>Does it matter with only a few rocks?</h2>
      <p>
        Each bot gets the same random fields, with 12 resources and an obstacle in one cell of 16. It collects until it
        is done or stuck. Choose a run to see where it ended.
      </p>
      <Compare
        engine={gatherer}
        board={OccupancyGrid}
        options={FIELD}
        bots={{
          "Straight there": gathererBot("x-then-y"),
          Alternating: gathererBot("alternating"),
          "A*": gathererBot("astar"),
        }}
        games={100}
        delayMs={150}
        labels={{ measure: "Resources collected" }}
      />

      <h2>Try it: make A* work hard</h2>
      <p>
        Press the pencil and drag to build walls, even while it runs. Can you make it explore more than 300 cells? What
        does it do if you wall the resource in?
      </p>
      {watch("astar", "Your maze", { paintable: true, showLegend: true })}
    </article>
  ),
};
