import { OccupancyGrid } from "gridplay/react";

/** With no bot, you steer. Click a gatherer to take it over. */
export default function SteerByHand() {
  return (
    <OccupancyGrid
      playAs={[1]}
      seed={2}
      options={{ width: 14, height: 10, obstacles: 20, gatherers: 2, generators: 2, rate: 8 }}
    />
  );
}
