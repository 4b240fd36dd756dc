import type { AnyGameDefinition } from "../board/definition.ts";
import { BattleLog } from "./battle/BattleLog.tsx";
import { definition as battle } from "./battle/definition.ts";
import { BotCleanBoard } from "./botclean/BotCleanBoard.tsx";
import { definition as botclean } from "./botclean/definition.ts";
import { definition as gatherer } from "./gatherer/definition.ts";
import { OccupancyGrid } from "./gatherer/OccupancyGrid.tsx";
import { definition as quoridor } from "./quoridor/definition.ts";
import { QuoridorBoard } from "./quoridor/QuoridorBoard.tsx";
import { definition as santa } from "./santa/definition.ts";
import { SantaMap } from "./santa/SantaMap.tsx";

export interface ListedGame {
  readonly definition: AnyGameDefinition;
  readonly preset: object;
}

/** Every game's board, for the custom element, which takes a game by name. */
export const listedGames: readonly ListedGame[] = [
  { definition: battle, preset: BattleLog },
  { definition: botclean, preset: BotCleanBoard },
  { definition: gatherer, preset: OccupancyGrid },
  { definition: quoridor, preset: QuoridorBoard },
  { definition: santa, preset: SantaMap },
];
