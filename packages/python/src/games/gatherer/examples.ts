import type { Point } from "gridplay/engines/gatherer";
import type { Example } from "#check";
import { cellsOf } from "../../console/examples.ts";
import type { ConsoleExample } from "../../game-view.ts";

type Name = "gatherer" | "generator" | "resource";
type Given = Partial<Record<Name, Point>> & { readonly size?: readonly [number, number] };

const NAMES: readonly Name[] = ["gatherer", "generator", "resource"];
// Where an entity goes that the example does not speak of.
const OUT_OF_THE_WAY: Readonly<Record<Name, Point>> = {
  gatherer: { x: 30, y: 30 },
  generator: { x: 40, y: 30 },
  resource: { x: 42, y: 31 },
};

const pointOf = ({ x, y }: Point): string => `entities.Point(${x}, ${y})`;
const newGrid = (width: number, height: number): string => `grid = occ_grid.Grid(${width}, ${height}, occ_grid.EMPTY)`;

function setUp(given: Given): string[] {
  const { size, gatherer, resource } = given;
  const imports = "import entities, occ_grid\nfrom occ_grid import get_cell";
  // A small grid with the gatherer alone has no room to put the others out of the way.
  if (size && gatherer && !resource)
    return [imports, newGrid(...size), `occ_grid.set_cell(grid, ${pointOf(gatherer)}, occ_grid.GATHERER)`];
  return [
    imports,
    `${newGrid(60, 60)}\n${NAMES.join(", ")} = createEntities(grid)`,
    NAMES.map((name) => `${name}.position = ${pointOf(given[name] ?? OUT_OF_THE_WAY[name])}`).join("\n"),
    `${newGrid(...(size ?? [60, 60]))}\nplaceEntities(grid, ${NAMES.join(", ")})`,
  ];
}

/** The example after the lines that build the world that it takes for granted. */
export function withWorld(example: Example): Partial<ConsoleExample> {
  const given = example.given as Given;
  return {
    cells: [...setUp(given).map((source) => ({ source })), ...cellsOf(example)],
    leeway: given.resource && "Any route is right, so your trail may differ from the handout's.",
  };
}
