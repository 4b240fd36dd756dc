import { gatherer } from "gridplay/engines/gatherer";
import { OccupancyGrid } from "gridplay/react";

const state = gatherer.start({ gatherers: [{ x: 59, y: 59 }], generators: 0, resources: 0 });

/** Save PNG gives the handout's second visual test: 600 by 600 pixels. */
export default function SaveAPicture() {
  return <OccupancyGrid state={state} fileName="position2.png" />;
}
