import { counted } from "../../../core/contract/words.ts";
import { sightOf } from "../rules/sight.ts";
import type { BotCleanEvent, BotCleanInput, BotCleanState } from "../types.ts";

/** The arguments of `nextMove` in this state. In the partial game, all but the bot's neighbours are `o`. */
export function inputOf(view: BotCleanState): BotCleanInput {
  const { height, width, bot } = view;
  const marks = Array<string>(height * width).fill("-");
  marks[bot[0] * width + bot[1]] = "b";
  // Dirt goes on last, because a bot on dirt shows as d (C1).
  for (const [row, col] of view.dirt) marks[row * width + col] = "d";
  const board = Array.from({ length: height }, (_, row) =>
    marks
      .slice(row * width, (row + 1) * width)
      .map((mark, col) => (sightOf(view, [row, col]) === "visible" ? mark : "o"))
      .join(""),
  );
  return { row: bot[0], col: bot[1], board };
}

export function render(view: BotCleanState): string {
  return inputOf(view).board.join("\n");
}

/** The text that a HackerRank bot reads: its position, the size in the large game, then the rows. No final newline. */
export function formatInput(view: BotCleanState): string {
  const size = view.variant === "large" ? `${view.height} ${view.width}\n` : "";
  return `${view.bot.join(" ")}\n${size}${render(view)}`;
}

export function describe(event: BotCleanEvent): string {
  switch (event.type) {
    case "moved":
      return event.move;
    case "dirtied":
      return `New dirt at ${event.at.join(" ")}.`;
    case "ended":
      return `Cleaned ${counted(event.cleaned, "cell")} in ${counted(event.moves, "move")}. Score: ${event.score}`;
    default:
      return "CLEAN";
  }
}
