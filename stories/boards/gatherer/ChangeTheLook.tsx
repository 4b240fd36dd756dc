import { OccupancyGrid } from "gridplay/react";

/** `theme`, `--gridplay-*` variables, and pieces of your own: SVG in a box of 100 by 100. */
export default function ChangeTheLook() {
  return (
    <OccupancyGrid
      options={{ width: 14, height: 10, obstacles: 20 }}
      seed={2}
      theme="dark"
      style={{ "--gridplay-gatherer": "#fb923c" }}
      renderPiece={({ type }) =>
        type === "gatherer" ? <path fill="currentColor" d="M50 10 90 88 50 70 10 88z" /> : undefined
      }
    />
  );
}
