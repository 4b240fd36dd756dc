import type { BotCleanMove } from "gridplay/engines/botclean";
import type { PadMoves } from "../../grid/DirectionPad.tsx";

export const MOVES: PadMoves<BotCleanMove> = {
  moves: { up: "UP", left: "LEFT", centre: "CLEAN", right: "RIGHT", down: "DOWN" },
  centreKey: "c",
};
