import { latticeOf, pointAt, pointOf, ROW, WALLED } from "./lattice.ts";
import { squareName, wallWord } from "./squares.ts";
import type { QuoridorEvent, QuoridorState } from "./types.ts";

export function describe(event: QuoridorEvent): string {
  const player = `Player ${event.seat}`;
  if (event.type === "step") return `${player} moves to ${event.to}.`;
  if (event.type === "wall") return `${player} places ${event.wall}.`;
  return `${player} ${event.type === "win" ? "wins" : "passes"}.`;
}

export function render(state: QuoridorState): string {
  const lattice = latticeOf(state);
  const pawns = state.pawns.map(pointOf);
  const row = (label: string, draw: (x: number) => string): string =>
    `${label.padStart(2)} ${Array.from({ length: state.width }, (_, x) => draw(x)).join("")}`.trimEnd();
  const mark = (point: number, wall: string): string => (lattice[point] === WALLED ? wall : " ").padEnd(wall.length);
  const lines: string[] = [];
  for (let y = 0; y < state.height; y++) {
    lines.push(
      row(`${y + 1}`, (x) => ` ${pawns.indexOf(pointAt(x, y)) + 1 || "."} ${mark(pointAt(x, y) + 1, "|")}`),
      row("", (x) => mark(pointAt(x, y) + ROW, "---") + mark(pointAt(x, y) + ROW + 1, "+")),
    );
  }
  lines.pop();
  if (state.rules === "official") lines.reverse();
  return [
    row("", (x) => ` ${squareName(x, 0)[0]}  `),
    ...lines,
    `${wallWord(state)}s left: ${state.wallsLeft.join(" ")}`,
  ].join("\n");
}
