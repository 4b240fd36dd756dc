import type { MatchControls } from "../board/match-controls.ts";
import { fork, type Game, nextSetup, openGame, startGame } from "./game.ts";
import {
  type GameHistory,
  handOverToEngine,
  hasMovesAhead,
  isPerson,
  report,
  setPaused,
  show,
  shownLine,
  toActOn,
} from "./game-history.ts";
import type { AnySeats } from "./types.ts";

// Each stroke of paint replaces a game, so this is also how many strokes can be taken back.
const MOST_KEPT = 50;

/** The step of the decision of a person's that is nearest to `from`, back or forward. Past the line's ends it is -1 or its length. */
function nearestDecision(history: GameHistory, from: number, direction: 1 | -1): number {
  const line = shownLine(history);
  const { match } = line;
  let step = from + direction;
  while (step >= 0 && step < match.length && !isPerson(history, line, match.moveAt(step + 1)?.seat)) step += direction;
  return step;
}

/** Whether a person is to act where play has reached, whichever step is on show. */
function awaitsPerson(history: GameHistory): boolean {
  const line = shownLine(history);
  const { match, latest } = line;
  if (match.step === latest) return isPerson(history, line, toActOn(line));
  return isPerson(history, line, match.moveAt(latest + 1)?.seat ?? history.engine.toAct(match.stateAt(latest)));
}

/** Whether the app has put this game in a stored one's place, and only bots and chance have moved in it since. */
function isUntouchedSuccessor({ game, replaced }: GameHistory): boolean {
  const { setup, match, automaticMoves, sideLine } = game;
  return !sideLine && replaced.length > 0 && setup.record?.actions.length === 0 && automaticMoves >= match.length;
}

/** Where an undo leads, if the line has anything to take back. */
function undoStep(history: GameHistory): number | undefined {
  const { latest } = shownLine(history);
  if (isUntouchedSuccessor(history)) return undefined;
  const decision = nearestDecision(history, latest, -1);
  const step = decision >= 0 || awaitsPerson(history) ? decision : latest - 1;
  return step >= (history.game.sideLine?.from ?? 0) ? step : undefined;
}

export function canUndo(history: GameHistory): boolean {
  const { game, replaced } = history;
  if (!game.sideLine && replaced.length > 0) return true;
  // Asked at every move, so a battle, in which no person ever decides, must not be searched to its start.
  return game.sideLine || awaitsPerson(history) ? undoStep(history) !== undefined : game.latest > 0;
}

/** Makes a step the one that play has reached. */
function playTo(history: GameHistory, step: number): void {
  shownLine(history).latest = step;
  show(history, step);
  report(history);
}

function keep(history: GameHistory, game: Game): void {
  game.sideLine = undefined;
  if (game.status.is !== "failed") history.replaced = [game, ...history.replaced].slice(0, MOST_KEPT);
  history.standing = "replacement";
}

/** Brings back the latest of the replaced games that opens. */
function bringBack(history: GameHistory): void {
  const [last, ...earlier] = history.replaced;
  history.replaced = earlier;
  const game = last && ("match" in last ? last : openGame(history.engine, { record: last }));
  if (game?.status.is === "failed") {
    bringBack(history);
    return;
  }
  history.game = game ?? history.game;
  history.standing = "brought-back";
  if (history.game.match.engine !== history.engine) handOverToEngine(history);
  playTo(history, history.game.latest);
}

function openSideLine({ game }: GameHistory, from: number, isPaused: boolean, seats?: AnySeats): void {
  const line = fork(game, from);
  game.sideLine = { ...line, from: line.latest, seats, isPaused };
}

type Walking = "seek" | "undo" | "redo" | "openSideLine" | "backToGame";
type Changing = "play" | "playOn" | "keepLine" | "end" | "restart";

/** The commands that walk and change a history. None of them keeps time. */
export function historyCommands(history: GameHistory): Pick<MatchControls, Walking | Changing> {
  return {
    play(action) {
      const { match, latest, sideLine } = history.game;
      const isAside = !sideLine && match.step < latest;
      if (isAside) openSideLine(history, match.step, history.isPaused);
      const line = shownLine(history);
      const result = line.match.play(action);
      if (result.ok) {
        if (sideLine) sideLine.from = Math.min(sideLine.from, line.match.step - 1);
        line.automaticMoves = 0;
        playTo(history, line.match.step);
      } else if (isAside) history.game.sideLine = undefined;
      return result;
    },
    restart(setup) {
      const { game: before, engine, config, replaced } = history;
      // A record that could not be opened may yet be mended, so only the new game's first move replaces it.
      const leavesFailure = !setup && before.status.is === "failed";
      history.game = (leavesFailure ? openGame : startGame)(engine, setup ?? nextSetup(before, config));
      if (setup?.defaultState !== undefined) history.game.origin = before.origin ?? before;
      // New game pressed twice must not bury the game before the first, though a bot or chance has opened in between.
      const wasPlayed = before.match.length > (replaced.length > 0 ? before.automaticMoves : 0);
      const wasMade = before.origin || before.setup.record;
      if (setup || wasPlayed || wasMade || before.match.outcome) keep(history, before);
      history.publish();
      if (!leavesFailure) report(history);
    },
    end(outcome) {
      const { game } = history;
      game.match.end(outcome);
      game.sideLine = undefined;
      playTo(history, game.match.length);
    },
    undo() {
      const step = undoStep(history);
      if (step !== undefined) playTo(history, step);
      else if (!history.game.sideLine && history.replaced.length > 0) bringBack(history);
    },
    redo() {
      const line = shownLine(history);
      const { step } = line.match;
      if (!hasMovesAhead(line)) return;
      show(history, isPerson(history, line, toActOn(line)) ? nearestDecision(history, step, 1) : step + 1);
    },
    seek: (step) => show(history, step),
    playOn() {
      const { match } = shownLine(history);
      const { sideLine } = history.game;
      if (sideLine) sideLine.from = Math.min(sideLine.from, match.step);
      match.truncate();
      setPaused(history, false);
      playTo(history, match.step);
    },
    openSideLine({ from = history.game.match.step, seats } = {}) {
      if (history.game.status.is === "failed") return;
      openSideLine(history, from, false, seats);
      history.publish();
    },
    keepLine() {
      const { game } = history;
      const { sideLine } = game;
      // A line with no move of its own would only cut the game short.
      if (!sideLine || sideLine.latest <= sideLine.from) return;
      keep(history, game);
      history.game = { ...game, match: sideLine.match, automaticMoves: 0, echoedStep: undefined };
      playTo(history, sideLine.latest);
    },
    backToGame() {
      const { match, latest, sideLine } = history.game;
      history.game.sideLine = undefined;
      show(history, sideLine || match.step < latest ? latest : match.length);
    },
  };
}
