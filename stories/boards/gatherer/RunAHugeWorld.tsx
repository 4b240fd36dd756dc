import { OccupancyGrid } from "gridplay/react";

/** A million cells and a thousand gatherers. Zoom with + and -, or Control and the wheel, and drag to pan. */
export default function RunAHugeWorld() {
  return (
    <OccupancyGrid
      options={{
        width: 1000,
        height: 1000,
        gatherers: 1000,
        generators: 1200,
        resources: 3000,
        rate: 25,
        trail: false,
      }}
      seed={1}
      delayMs={16}
    />
  );
}
