import type { Annotations } from "gridplay/engines";
import { GATHERER, GENERATOR, Grid, isValidPosition, type Point, RESOURCE, setCell } from "gridplay/engines/gatherer";
import { repr } from "../../rules/literals.ts";
import type { Picture, Trial } from "../../rules/trial.ts";

/** A cell as it comes from Python. */
export type Cell = readonly [x: number, y: number];

/** The cells of the gatherer, the generator and the resource. */
export type Cells = readonly [gatherer: Cell, generator: Cell, resource: Cell];

/** The three entities: each one's name in a console, and its number in the grid. */
export const ENTITIES = [
  { name: "gatherer", value: GATHERER },
  { name: "generator", value: GENERATOR },
  { name: "resource", value: RESOURCE },
] as const;

/** The handout's world. */
export const SIZE: Cell = [60, 60];

export const SWAPPED = "x and y seem to be swapped: x is the column, up to the width, and y the row.";

export const pointOf = ([x, y]: Cell): Point => ({ x, y });

const grids = new Map<string, Grid>();

/** Whether this is a cell of a grid of that size. */
export function isOnGrid(cell: Cell, size: Cell = SIZE): boolean {
  const grid = grids.get(`${size}`) ?? new Grid(...size);
  grids.set(`${size}`, grid);
  return isValidPosition(grid, pointOf(cell));
}

/** How many ticks lie between two cells, for a gatherer that may go diagonally. */
export const stepsBetween = (one: Cell, other: Cell): number =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));

export const newGrid = (size: Cell = SIZE): string => `occ_grid.Grid(${size.join(", ")}, occ_grid.EMPTY)`;

export const cellIn = (name: string): string => `(${name}.position.x, ${name}.position.y)`;

/** The lines that make `grid` and the three entities. They come from createEntities, since their classes are the student's own. */
export function makeEntities(trial: Trial, seed: number, size: Cell = SIZE): Trial {
  return trial.do(
    `import occ_grid, random; random.seed(${seed})`,
    `grid = ${newGrid(size)}`,
    "gatherer, generator, resource = createEntities(grid)",
  );
}

/** The lines that move entities, and give them a grid on which createEntities has marked nothing. */
export function moveEntities(
  trial: Trial,
  places: Readonly<Partial<Record<(typeof ENTITIES)[number]["name"], Cell>>>,
): Trial {
  const moves = Object.entries(places).map(([name, cell]) => `${name}.position = Point${repr(cell)}`);
  return trial.do("Point = type(gatherer.position)", ...moves, `grid = ${newGrid()}`);
}

/** The entities as a board to show. One that is off the grid is left out. */
export function pictureOf(
  cells: readonly Cell[],
  caption: string,
  annotations?: Annotations,
  size: Cell = SIZE,
): Picture {
  return () => {
    const grid = new Grid(...size);
    for (const [index, { value }] of [...ENTITIES.entries()].reverse()) {
      const cell = cells[index];
      if (cell && isOnGrid(cell, size)) setCell(grid, pointOf(cell), value);
    }
    return { state: grid.toState(), annotations, caption };
  };
}
