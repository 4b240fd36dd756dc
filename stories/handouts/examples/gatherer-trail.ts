import {
  Gatherer,
  type GathererState,
  Generator,
  Grid,
  type Point,
  placeEntities,
  Resource,
  updateEntities,
} from "gridplay/engines/gatherer";
import type { WalkthroughSteps, WalkthroughTools } from "gridplay/react";

type Given = { size: [number, number]; gatherer: Point; generator: Point; resource: Point };

export default function* ({ given, show, pause }: WalkthroughTools<GathererState, Given>): WalkthroughSteps {
  const grid = new Grid(...given.size);
  const gatherer = new Gatherer(given.gatherer);
  const generator = new Generator(given.generator);
  const resource = new Resource(given.resource);
  placeEntities(grid, gatherer, generator, resource);
  show(grid);
  yield;
  for (let tick = 0; tick < 5; tick++) {
    updateEntities(grid, gatherer, generator, resource);
    pause();
  }
  yield;
  yield console.log(String(grid));
}
