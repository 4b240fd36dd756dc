import { GATHERER, type GathererState, Grid, getCell, Point, setCell } from "gridplay/engines/gatherer";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

export default function* ({ given, show }: WalkthroughTools<GathererState, { gatherer: Point }>): WalkthroughSteps {
  const grid = new Grid(60, 60);
  setCell(grid, given.gatherer, GATHERER);
  show(grid);
  yield;
  yield getCell(grid, new Point(1, 1));
}
