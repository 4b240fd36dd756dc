import { type Desk, inPart, type RuleText, type RuleWithTrials } from "../../rules/exercise.ts";
import { isSameData, repr } from "../../rules/literals.ts";
import type { Trial } from "../../rules/trial.ts";
import {
  type Cell,
  type Cells,
  cellIn,
  ENTITIES,
  isOnGrid,
  makeEntities,
  moveEntities,
  newGrid,
  pictureOf,
  pointOf,
  SIZE,
  SWAPPED,
} from "./world.ts";

const PLACE = "placeEntities(grid, gatherer, generator, resource)";

/** The handout's two visual tests, its generator, and the other corners. */
const LAYOUTS: readonly Cells[] = [
  [
    [1, 1],
    [5, 6],
    [7, 4],
  ],
  [
    [59, 59],
    [0, 0],
    [2, 1],
  ],
  [
    [0, 59],
    [59, 0],
    [57, 1],
  ],
  [
    [31, 12],
    [3, 58],
    [0, 59],
  ],
];

function* placed({ trial, seed }: Desk): Generator<{ trial: Trial; cells: Cells }> {
  for (const cells of LAYOUTS) {
    const [gatherer, generator, resource] = cells;
    const session = moveEntities(makeEntities(trial(), seed), { gatherer, generator, resource });
    yield { trial: session.do(PLACE).show(pictureOf(cells, "What the grid should hold")), cells };
  }
}

function placeRule({ name, value }: (typeof ENTITIES)[number], index: number): RuleText {
  return {
    id: `place-${name}`,
    title: `placeEntities sets the ${name}'s cell to ${value}.`,
    points: 4,
    needs: ["placeEntities", "createEntities"],
    async examine(desk) {
      for (const { trial, cells } of placed(desk)) {
        const [x, y] = cells[index] as Cell;
        const isTurned = (await trial.peek(`occ_grid.get_cell(grid, Point(${y}, ${x}))`)) === value;
        await trial.returns(`occ_grid.get_cell(grid, Point(${x}, ${y}))`, value, () =>
          isTurned ? SWAPPED : undefined,
        );
      }
    },
  };
}

/** Asks about each cell on an empty grid, since only the bounds are the handout's matter. */
async function askValid({ trial, seed }: Desk, size: Cell, cells: readonly Cell[]): Promise<void> {
  for (const cell of cells) {
    const session = trial().do("import occ_grid", `grid = ${newGrid(size)}`);
    const lacksEntities = await trial().peek("_probe.lacks(['createEntities']) is not None");
    if (lacksEntities) session.do("from entities import Point");
    else session.do(`import random; random.seed(${seed})`, `Point = type(createEntities(${newGrid()})[0].position)`);
    const call = `isValidPosition(grid, Point${repr(cell)})`;
    const expected = isOnGrid(cell, size);
    const marks = [{ at: pointOf(cell), label: "?" }];
    const caption = `${repr(cell)} is ${expected ? "on" : "off"} this grid of ${size.join(" by ")}`;
    const { data, value } = await session.show(pictureOf([], caption, { marks }, size)).ask(call);
    if (Boolean(data) === expected) continue;
    const isOffByOne = cell.some((part, axis) => part === size[axis]) && !expected;
    const fixedSize = "The grid knows its own width and height. x goes with the width.";
    session.failValue(
      call,
      value,
      repr(expected),
      size !== SIZE ? fixedSize : isOffByOne ? "The last cell is one less than the size." : undefined,
    );
  }
}

const every = (xs: readonly number[], ys: readonly number[]): Cell[] => xs.flatMap((x) => ys.map((y): Cell => [x, y]));
const INSIDE = [30, 0, 1, 58, 59];
const OUTSIDE = [-1, 60, 599];

export const PLACING_RULES: readonly RuleWithTrials[] = [
  ...inPart("placeEntities", [
    ...ENTITIES.map(placeRule),
    {
      id: "place-nothing-else",
      title: "placeEntities marks no other cell, and moves no entity.",
      points: 2,
      needs: ["placeEntities", "createEntities"],
      async examine(desk) {
        for (const { trial, cells } of placed(desk)) {
          const marked = await trial.peek<[number, number, number][]>(
            "__import__('gridplay_world').marked(grid, Point)",
          );
          const stray = marked.find(([x, y]) => !cells.some((cell) => isSameData(cell, [x, y])));
          if (stray) await trial.returns(`occ_grid.get_cell(grid, Point(${stray[0]}, ${stray[1]}))`, 0);
          for (const [index, { name }] of ENTITIES.entries()) await trial.returns(cellIn(name), cells[index] as Cell);
        }
      },
    },
  ]),
  ...inPart("isValidPosition", [
    {
      id: "valid-inside",
      title: "isValidPosition is true for every cell of the grid, its edges and corners too.",
      points: 5,
      needs: ["isValidPosition"],
      examine: (desk) => askValid(desk, SIZE, every(INSIDE, INSIDE)),
    },
    {
      id: "valid-outside",
      title: "isValidPosition is false beyond each of the four edges.",
      points: 7,
      needs: ["isValidPosition"],
      examine: (desk) =>
        askValid(desk, SIZE, [...every(OUTSIDE, [30, 0]), ...every([30, 59], OUTSIDE), ...every(OUTSIDE, OUTSIDE)]),
    },
    {
      id: "valid-any-size",
      title: "isValidPosition goes by the width and height of the grid that it is given.",
      points: 2,
      needs: ["isValidPosition"],
      async examine(desk) {
        await askValid(
          desk,
          [4, 8],
          [
            [2, 6],
            [6, 2],
            [2, 10],
          ],
        );
        await askValid(
          desk,
          [80, 70],
          [
            [75, 65],
            [65, 75],
          ],
        );
      },
    },
  ]),
];
