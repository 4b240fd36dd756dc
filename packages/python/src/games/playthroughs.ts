import type { Playthrough } from "../worker/playthrough.ts";
import { playthrough as battle } from "./battle/playthrough.ts";
import { playthrough as botclean } from "./botclean/playthrough.ts";
import { playthrough as gatherer } from "./gatherer/playthrough.ts";
import { playthrough as quoridor } from "./quoridor/playthrough.ts";
import { playthrough as santa } from "./santa/playthrough.ts";

/** The worker's half of each game. It is apart from the page's, which needs React. */
export const PLAYTHROUGHS: Readonly<Record<string, Playthrough>> = { battle, botclean, gatherer, quoridor, santa };
