import { type GathererState, GENERATOR, Grid, getCell, Point, setCell } from "gridplay/engines/gatherer";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ given, show }: WalkthroughTools<GathererState, { generator: Point }>): WalkthroughSteps {
  const grid = new Grid(60, 60);
  setCell(grid, given.generator, GENERATOR);
  show(grid);
  yield;
  yield getCell(grid, new Point(5, 6));
}
