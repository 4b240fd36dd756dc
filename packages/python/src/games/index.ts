import type { GameView } from "../game-view.ts";
import { gameView as battle } from "./battle/view.tsx";
import { gameView as botclean } from "./botclean/view.tsx";
import { gameView as gatherer } from "./gatherer/view.tsx";
import { gameView as quoridor } from "./quoridor/view.tsx";
import { gameView as santa } from "./santa/view.tsx";

/** The page's half of each game. */
export const GAME_VIEWS: Readonly<Record<string, GameView>> = { battle, botclean, gatherer, quoridor, santa };
