import { gathererBot, parseMap } from "gridplay/engines/gatherer";
import { OccupancyGrid } from "gridplay/react";

// 0 is empty, 1 a gatherer, 3 a resource and 4 an obstacle.
const options = parseMap(`
  00000000000444
  00004440000434
  00000040000444
  00100040003000
  00000040000000
  00004440000000
  00000000000000
`).toOptions();

/** A bot in the seat draws its search. A resource that no path leads to is reported. */
export default function WatchASearch() {
  return <OccupancyGrid options={options} seats={{ 1: gathererBot("breadth-first") }} delayMs={400} />;
}
