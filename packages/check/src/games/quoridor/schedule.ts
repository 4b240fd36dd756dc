import { createRandom } from "gridplay/engines";
import type { Exam } from "../../rules/exercise.ts";
import { cages, drills } from "./drills.ts";
import { type Game, LEAPS, plays } from "./rulings.ts";
import { composeGame } from "./seeded-games.ts";
import { SIEGE, STYLES, type Style, TOUR } from "./tactics.ts";

export const DEFAULT_GAMES = 30;
const GAMES_FOR_EACH_SIEGE = 3;
const FEWEST_SIEGES = 4;

/** The turns that a game can do without, and that are left out where their rule is off. */
const OPTIONAL = [...LEAPS, "fence-corner"];

/** The games of one check. */
interface Schedule {
  /** Those for every rule. None of their fences would shut a pawn in. */
  readonly main: readonly Game[];
  /** Those for fair play alone, so that nothing in them costs more than the extra credit. */
  readonly sieges: readonly Game[];
}

/** A drill up to the first turn that must be avoided, and without the refusals that must. */
function without(game: Game, avoid: ReadonlySet<string>): Game {
  const end = game.findIndex((ruling) => plays(ruling) && avoid.has(ruling.rule));
  return game.slice(0, end < 0 ? undefined : end).filter(({ rule }) => !avoid.has(rule));
}

function makeSchedule(seed: number, games: number, off: readonly string[]): Schedule {
  const seeded = (styles: readonly Style[], length: number, avoid: ReadonlySet<string>): Game[] =>
    Array.from({ length }, (_, index) =>
      composeGame(styles[index % styles.length] as Style, createRandom(BigInt(seed) + BigInt(index)), avoid),
    );
  const [inMain, inSieges] = [new Set([...off, "fair-play"]), new Set(off)];
  return {
    main: [
      ...Array.from(drills(), (drill) => without(drill, inMain)),
      composeGame(TOUR, createRandom(0), inMain),
      ...seeded(STYLES, games, inMain),
    ],
    sieges: [
      ...Array.from(cages(), (cage) => without(cage, inSieges)),
      ...seeded([SIEGE], Math.max(FEWEST_SIEGES, Math.ceil(games / GAMES_FOR_EACH_SIEGE)), inSieges),
    ],
  };
}

// A class plays the same games, and making them costs more than a quick solution's answers do.
let latest: { readonly key: string; readonly schedule: Schedule } | undefined;

/** The drills and the seeded games for a check. */
export function scheduleOf({ seed, games = DEFAULT_GAMES, on }: Exam): Schedule {
  const off = OPTIONAL.filter((id) => !on.has(id));
  const key = [seed, games, ...off].join();
  if (latest?.key !== key) latest = { key, schedule: makeSchedule(seed, games, off) };
  return latest.schedule;
}
