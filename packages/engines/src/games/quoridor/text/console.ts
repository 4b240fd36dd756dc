import { latticeOf, OPEN, pointOf, ROW } from "../rules/lattice.ts";
import { wallWord } from "../rules/squares.ts";
import type { QuoridorEvent, QuoridorState } from "../types.ts";

export function describe(event: QuoridorEvent): string {
  if (event.type === "step") return `Player ${event.seat} moves to ${event.to}.`;
  if (event.type === "wall") return `Player ${event.seat} places ${event.wall}.`;
  return `Player ${event.seat} ${event.type === "win" ? "wins" : "passes"}.`;
}

/** One line for each row of the lattice: squares and the grooves between them in turn. */
export function render(state: QuoridorState): string {
  const lattice = latticeOf(state);
  const pawns = state.pawns.map(pointOf);
  const lines: string[] = [];
  for (let y = 1; y < 2 * state.height; y++) {
    let line = `${y % 2 ? (y + 1) / 2 : ""} `.padStart(3);
    for (let x = 1; x < 2 * state.width; x++) {
      const point = y * ROW + x;
      const wall = x % 2 ? "---" : y % 2 ? "|" : "+";
      if (x % 2 && y % 2) line += ` ${pawns.indexOf(point) + 1 || "."} `;
      else line += lattice[point] === OPEN ? "".padStart(wall.length) : wall;
    }
    lines.push(line.trimEnd());
  }
  if (state.rules === "official") lines.reverse();
  const columns = [..."abcdefghijklm".slice(0, state.width)].join("   ");
  return `    ${columns}\n${lines.join("\n")}\n${wallWord(state)}s left: ${state.wallsLeft.join(" ")}`;
}
