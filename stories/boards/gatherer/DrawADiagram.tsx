import { createMatch } from "gridplay/engines";
import { gatherer, parseMap } from "gridplay/engines/gatherer";
import { OccupancyGrid } from "gridplay/react";

// 0 is empty, 1 a gatherer, 2 a generator, 3 a resource and 4 an obstacle.
const options = parseMap(`
  00000000
  01004000
  00004000
  00004030
  00000002
  04400000
`).toOptions();

const walk = createMatch(gatherer, { options, seed: 1, actions: [..."RRDDD"] });

/** `state` alone is a diagram, and `annotations` draw over it. */
export default function DrawADiagram() {
  return (
    <OccupancyGrid
      state={walk.state}
      showNumbers
      annotations={{
        marks: [
          { at: { x: 5, y: 1 }, label: "A", tone: "good" },
          { at: { x: 4, y: 3 }, tone: "bad" },
        ],
        arrows: [{ from: { x: 3, y: 4 }, via: [{ x: 6, y: 4 }], to: { x: 6, y: 3 } }],
        heat: [1, 2, 4].map((value, x) => ({ at: { x, y: 3 }, value })),
      }}
    />
  );
}
