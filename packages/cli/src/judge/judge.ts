import { type GameKit, GridplayError, type Seat, summarize } from "gridplay/engines";
import { findGame } from "gridplay/games";
import { ensureInteger, ensureKnownOptions } from "#engines";
import { openGame } from "../any-game.ts";
import { resolveCommand } from "../process/command.ts";
import { jobLimit, mapInPool } from "../process/pool.ts";
import { findBot, findBotFor, findSeat } from "../seats.ts";
import { customsOf } from "./customs.ts";
import { judgeGame } from "./judge-game.ts";
import type { JudgedRun, JudgeReport, JudgeSetup } from "./types.ts";

const SETUP_KEYS: readonly (keyof JudgeSetup)[] = [
  "command",
  "cwd",
  "games",
  "seed",
  "options",
  "defaultState",
  "actions",
  "seats",
  "opponent",
  "timeoutMs",
  "memoryMib",
  "jobs",
  "maxSteps",
  "signal",
  "onRun",
  "onStderr",
];

/** What holds unless the user says otherwise. Java needs that much memory to start on a large machine. */
export const DEFAULTS = { games: 10, timeoutMs: 5000, memoryMib: 2048 } as const;

const MOST_GAMES = 100_000;
const MOST_MEMORY_MIB = 2 ** 20;
const LONGEST_TIMEOUT_MS = 86_400_000;

/** What differs between the bots of a class. */
type Entry = Pick<JudgeSetup, "command" | "signal" | "onRun">;

function reportOf(game: string, runs: readonly JudgedRun[], bestExpectedScore: number | null): JudgeReport {
  const { mean, interval } = summarize(runs.map((run) => run.score));
  const best = runs.flatMap((run) => run.bestScore ?? []);
  return {
    game,
    games: runs.length,
    meanScore: mean,
    interval: runs.length > 1 ? interval : null,
    bestScore: best.length === runs.length ? summarize(best).mean : null,
    bestExpectedScore,
    meanMoves: summarize(runs.map((run) => run.moves)).mean,
    failed: runs.filter((run) => run.failure).length,
    runs,
  };
}

/** An opponent that is unknown, or that cannot take the other seats, is refused before any program runs. */
function ensureOpponent(kit: GameKit, state: unknown, ownSeats: readonly Seat[], name: string): void {
  findBot(kit, name);
  for (const { seat } of kit.seats(state)) {
    if (ownSeats.some((own) => own !== seat)) findBotFor(kit, state, seat, name);
  }
}

/** Checks a set-up, and returns a judge for any number of bots. They play the same seeds and share the jobs. */
export function createJudge(
  game: string,
  setup: Omit<JudgeSetup, keyof Entry>,
): (entry: Entry) => Promise<JudgeReport> {
  const { cwd = process.cwd(), seed: firstSeed = 0, options = {}, maxSteps } = setup;
  const kit = findGame(game);
  const { games = DEFAULTS.games, timeoutMs = DEFAULTS.timeoutMs, memoryMib = DEFAULTS.memoryMib } = setup;
  ensureInteger(games, "The number of games", 1, MOST_GAMES);
  ensureInteger(timeoutMs, "The timeout in milliseconds", 1, LONGEST_TIMEOUT_MS);
  ensureInteger(memoryMib, "The memory in MiB", 1, MOST_MEMORY_MIB);
  const limit = jobLimit(setup.jobs);
  const { state } = openGame(kit, setup, firstSeed);
  const seats = (setup.seats?.length ? setup.seats : [1]).map((seat) => findSeat(kit, state, seat));
  if (kit.engine.toAct(state) === null) throw new GridplayError("game-over", "The game is over before the bot's turn.");
  if (setup.opponent !== undefined) ensureOpponent(kit, state, seats, setup.opponent);
  const isWholeGame = maxSteps === undefined && setup.defaultState === undefined;
  const bestExpected = isWholeGame ? customsOf(kit.engine.id).bestExpected(options) : null;

  return async (entry) => {
    const command = await resolveCommand(entry.command, cwd);
    const play = async (index: number, signal: AbortSignal): Promise<JudgedRun> => {
      const seat = seats[index % seats.length] as Seat;
      const seed = firstSeed + index;
      const run = await judgeGame({ ...setup, kit, command, seed, seat, timeoutMs, memoryMib, signal });
      entry.onRun?.(run);
      return run;
    };
    return reportOf(kit.engine.id, await mapInPool([...Array(games).keys()], limit, play, entry.signal), bestExpected);
  };
}

/**
 * Runs a bot written in any language and reports its score. This is no sandbox: the program can do all that you can.
 * A bot that crashes, hangs, floods or answers nonsense loses that game. A bad set-up rejects with a `GridplayError`.
 */
export async function judge(game: string, setup: JudgeSetup): Promise<JudgeReport> {
  ensureKnownOptions(setup, SETUP_KEYS);
  return createJudge(game, setup)(setup);
}
