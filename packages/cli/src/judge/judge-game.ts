import { type GameKit, GridplayError, playMatch, type Seat } from "gridplay/engines";
import { quote } from "#engines";
import { type AnyBot, openGame } from "../any-game.ts";
import type { Command } from "../process/command.ts";
import { type Program, ProgramFault } from "../process/program.ts";
import { openWorkspace } from "../process/workspace.ts";
import { seatBots } from "../seats.ts";
import { customsOf } from "./customs.ts";
import type { Connection } from "./protocol.ts";
import type { BotFailure, JudgedRun, JudgeSetup } from "./types.ts";

/** One game to judge. */
export interface Fixture
  extends Pick<JudgeSetup, "options" | "defaultState" | "actions" | "opponent" | "maxSteps" | "onStderr"> {
  readonly kit: GameKit;
  readonly command: Command;
  readonly seed: number;
  readonly seat: Seat;
  readonly timeoutMs: number;
  readonly memoryMib: number;
  readonly signal: AbortSignal;
}

/** What the program has done so far. */
interface Conduct {
  asked: number;
  lastAnswer?: { readonly text: string; readonly action: unknown };
  fault?: ProgramFault;
}

function readAnswer(kit: GameKit, text: string, view: unknown): unknown {
  try {
    return kit.parseAction(text, view);
  } catch (thrown) {
    if (!(thrown instanceof GridplayError)) throw thrown;
    const hint = "Only moves may go to standard output; print anything else to standard error";
    throw new ProgramFault("nonsense", `answered ${quote(text)}, which is not a move. ${hint}`);
  }
}

function asBot(kit: GameKit, connection: Connection, conduct: Conduct): AnyBot {
  return async (turn) => {
    try {
      const text = await connection.ask(turn, ++conduct.asked);
      conduct.lastAnswer = { text, action: readAnswer(kit, text, turn.view) };
      return { action: conduct.lastAnswer.action };
    } catch (thrown) {
      if (thrown instanceof ProgramFault) conduct.fault = thrown;
      throw thrown;
    }
  };
}

/** The line of a traceback that names the error. Python ends with it, and Node and Java do not. */
function errorLine(stderr: string): string | undefined {
  const lines = stderr.split("\n").filter((line) => line.trim());
  return (lines.findLast((line) => /^(?!\s).*(error|exception|panic)/i.test(line)) ?? lines.at(-1))?.trim();
}

function failureOf({ kit }: Fixture, conduct: Conduct, state: unknown, stderr: string): BotFailure {
  const { asked: move, fault, lastAnswer } = conduct;
  const failure = (kind: BotFailure["kind"], words: string): BotFailure => {
    return { kind, move, message: `Move ${move}: the bot ${words}`, stderr };
  };
  if (fault) {
    const cause = fault.kind === "crash" && errorLine(stderr)?.slice(0, 200);
    return failure(fault.kind, cause ? `${fault.message}: ${cause}` : `${fault.message}.`);
  }
  const refusal = kit.engine.apply(state, lastAnswer?.action);
  const cause = customsOf(kit.engine.id).causeOfIllegal?.(state, lastAnswer?.action);
  const words = [`answered ${quote(lastAnswer?.text ?? "")}.`, !refusal.ok && refusal.message, cause];
  return failure("illegal", words.filter(Boolean).join(" "));
}

function verdictOf(
  { kit: { engine }, seat }: Fixture,
  state: unknown,
  failure: BotFailure | null,
): Pick<JudgedRun, "score" | "result"> {
  // An illegal move ends the game with the score so far (C3). Any other failure loses all of it.
  if (failure) return { result: "failed", score: failure.kind === "illegal" ? (engine.score?.(state) ?? 0) : 0 };
  const outcome = engine.outcome(state);
  if (engine.score) return { result: outcome ? "finished" : "limit", score: engine.score(state) };
  if (!outcome?.winner) return { result: outcome ? "drawn" : "limit", score: 0.5 };
  return outcome.winner === seat ? { result: "won", score: 1 } : { result: "lost", score: 0 };
}

/** Plays one game between a program and the built-in bots, in a workspace of its own. */
export async function judgeGame(fixture: Fixture): Promise<JudgedRun> {
  const { kit, command, seed, seat, timeoutMs, maxSteps, signal } = fixture;
  const customs = customsOf(kit.engine.id);
  const workspace = openWorkspace(fixture);
  try {
    let latest: Program | undefined;
    const start = (): Program => {
      latest = workspace.start(command);
      return latest;
    };
    const conduct: Conduct = { asked: 0 };
    const connection = customs.protocol({ kit, seat, timeoutMs, start });
    const opening = openGame(kit, fixture, seed);
    const seats = { ...seatBots(kit, opening.state, fixture.opponent), [seat]: asBot(kit, connection, conduct) };
    const played = await playMatch(kit.engine, { record: opening.record(), seats, maxSteps, signal });
    const { record, state, stopped } = played;
    const failed = stopped === "illegal" || stopped === "error";
    // A built-in bot's or the machine's failure is not the program's to pay for.
    if (failed && (kit.engine.toAct(state) !== seat || (stopped === "error" && !conduct.fault))) {
      throw new GridplayError("game-stopped", `Seed ${seed}: ${played.message}`);
    }
    if (!conduct.fault) await connection.close();
    const failure = failed ? failureOf(fixture, conduct, state, latest?.errorOutput ?? "") : null;
    const bestScore =
      maxSteps === undefined && record.start === undefined ? await customs.best(record, fixture.options ?? {}) : null;
    const moves = conduct.asked - Number(failed);
    signal.throwIfAborted();
    return { seed, seat, ...verdictOf(fixture, state, failure), bestScore, moves, failure, record };
  } finally {
    await workspace.close();
  }
}
