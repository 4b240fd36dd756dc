import { gatherer } from "gridplay/engines/gatherer";
import { OccupancyGrid } from "gridplay/react";

/** A state that makes no sense gives a message in the board's place, and the page lives. */
export default function HandleBadInput() {
  return <OccupancyGrid state={{ ...gatherer.start(), resources: [{ x: 99, y: 0 }] }} />;
}
