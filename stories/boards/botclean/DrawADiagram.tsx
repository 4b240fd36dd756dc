import { createMatch } from "gridplay/engines";
import { botclean } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";

const board = ["b-d--", "-d--d", "d----", "---d-", "d---d"];
const opening = createMatch(botclean, {
  options: { variant: "classic", board },
  seed: 1,
  actions: ["DOWN", "RIGHT", "CLEAN", "RIGHT", "UP", "CLEAN"],
});

/** `state` alone is a diagram, and `annotations` draw over it. */
export default function DrawADiagram() {
  return (
    <BotCleanBoard
      state={opening.state}
      showInput={false}
      annotations={{
        marks: [
          { at: [1, 4], label: "A", tone: "good" },
          { at: [4, 0], tone: "bad" },
        ],
        arrows: [{ from: [0, 2], via: [[1, 2]], to: [1, 4] }],
        heat: [1, 2, 3].map((col) => ({ at: [4, col], value: col })),
      }}
    />
  );
}
