import { GATHERER, type GathererState, Grid, type Point, setCell } from "gridplay/engines/gatherer";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

type Given = { size: [number, number]; gatherer: Point };

export default function* ({ given, show }: WalkthroughTools<GathererState, Given>): WalkthroughSteps {
  const grid = new Grid(...given.size);
  setCell(grid, given.gatherer, GATHERER);
  show(grid);
  yield;
  yield console.log(String(grid));
}
