import type { Fault } from "../types.ts";
import { type Cell, distance, LAST, NEW_GAME, pawnOf, toPython } from "./calls.ts";
import { plays } from "./referee.ts";
import { RULES, type Rule } from "./rules.ts";
import type { Disagreement } from "./trial.ts";

const LINES = Array.from({ length: LAST + 1 }, (_, line) => line);

/** The board in the handout's coordinates, which the engine's own picture does not use, with the last call marked. */
function drawBoard({ rulings, wrong: { call, before } }: Disagreement): string {
  const edges = new Map<string, string>();
  for (const { call: placed } of rulings.slice(0, -1).filter(plays)) {
    if (placed.method === "place_fence")
      edges.set(placed.direction + placed.at, placed.direction === "h" ? "---" : "|");
  }
  if (call.method === "place_fence") edges.set(call.direction + call.at, call.direction === "h" ? "***" : "*");
  const square = (cell: Cell): string => {
    const pawn = [1, 2].find((player) => distance(pawnOf(before, player), cell) === 0);
    const isTarget = call.method === "move_pawn" && distance(call.at, cell) === 0;
    return isTarget ? (pawn ? `*${pawn}*` : " * ") : ` ${pawn ?? "."} `;
  };
  const rows = LINES.flatMap((y) => [
    `  ${LINES.map((x) => ` ${edges.get(`h${[x, y]}`) ?? "   "}`).join("")}`,
    `${y} ${LINES.map((x) => (edges.get(`v${[x, y]}`) ?? " ") + square([x, y])).join("")}`,
  ]);
  return [`  ${LINES.map((x) => `  ${x} `).join("")}`, ...rows].map((row) => row.trimEnd()).join("\n");
}

/** A disagreement as it is told to the student. */
export function explain(disagreement: Disagreement, rule: Rule): Fault {
  const { rulings, wrong, result } = disagreement;
  const happened = result.error ?? `returned ${result.value}`;
  const lines = rulings.map((ruling) => {
    const isIdle = ruling !== wrong && !plays(ruling);
    return toPython(ruling.call) + (isIdle ? `  # ${ruling.answer}` : "");
  });
  return {
    rule: RULES[rule],
    message: `${toPython(wrong.call)} ${happened}, and should return ${wrong.answer}.`,
    calls: [NEW_GAME, ...lines],
    board: drawBoard(disagreement),
  };
}
