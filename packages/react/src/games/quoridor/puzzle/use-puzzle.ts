import {
  type CreateWorker,
  type QuoridorAction,
  type QuoridorEvent,
  type QuoridorState,
  quoridor,
} from "gridplay/engines/quoridor";
import { useEffect, useState } from "react";
import { findSolution, judgeMove, type Ruling } from "#engines";
import { gameOf } from "../../../board/match-controls.ts";
import { useAnswer } from "../../../board/use-answer.ts";
import { useFocusEffect } from "../../../board/use-focus-effect.ts";
import { useStableCallback } from "../../../board/use-stable-callback.ts";
import { useSteady } from "../../../board/use-steady.ts";
import { useMatch } from "../../../match/use-match.ts";
import { nextInLine, setupOf, type Task } from "./read-puzzle.ts";

/** How a puzzle ended. */
export interface PuzzleResult {
  /** False if the user gave up. */
  readonly solved: boolean;
  /** One, and one more for each wrong move and for each start after giving up. */
  readonly tries: number;
  /** How many hints were given, each stage counted. */
  readonly hints: number;
}

export interface Pacing {
  /** The pause before the board answers, in milliseconds. By default 600. */
  readonly delayMs?: number;
  /** For pages whose content security policy forbids `blob:` workers, as for `quoridorBot`. */
  readonly createWorker?: CreateWorker;
  /** Called when the puzzle is solved, or as soon as it is failed. */
  readonly onResult?: (result: PuzzleResult) => void;
}

/** A wrong move, with its ruling. */
export type Slip = Ruling & { readonly action: QuoridorAction };

interface Progress {
  /** The puzzle that the match holds. */
  readonly task: Task;
  readonly tries: number;
  readonly hints: number;
  /** How many hints have been given for the move that is asked for now. */
  readonly hintStage: number;
  /** The last wrong try at that move, until a hint takes its place. */
  readonly slip?: Slip;
  readonly hasGivenUp?: boolean;
}

/** A puzzle in play. */
export interface PuzzleRun extends Progress {
  readonly phase: "solving" | "judging" | "refuting" | "showing" | "solved" | "failed";
  /** The position on the board, which may be in a side line. */
  readonly state: QuoridorState;
  readonly events: readonly QuoridorEvent[];
  /** The right moves so far. */
  readonly found: number;
  /** The move that is asked for, once the search has it. */
  readonly solution: QuoridorAction | undefined;
  /** Whether the search finds no win for the solver. */
  readonly isLost: boolean;
  play(action: QuoridorAction): void;
  hint(): void;
  takeBack(): void;
  giveUp(): void;
  startAgain(): void;
}

const DEFAULT_DELAY_MS = 600;
const LONGEST_REFUTATION = 21;
// As multiples of the delay. A refutation hurries after its first move, and its end stays long enough to be seen.
const HURRIED = 0.55;
const LINGERING = 2.5;

const freshAt = (task: Task): Progress => ({ task, tries: 1, hints: 0, hintStage: 0 });

/** Every move of the user's is made in a side line. A right one is kept and answered, and a wrong one is refuted there. */
export function usePuzzle(given: Task, { delayMs = DEFAULT_DELAY_MS, createWorker, onResult }: Pacing): PuzzleRun {
  const [firstSetup] = useState(() => setupOf(given));
  const match = useMatch(quoridor, firstSetup);
  const [progress, setProgress] = useState(freshAt(given));
  const { task } = progress;
  const update = (change: Partial<Progress>): void => setProgress((now) => ({ ...now, ...change }));
  const game = gameOf(match);
  const played = game.record(game.step).actions;
  const found = Math.ceil(played.length / 2);
  const isFinished = !!game.outcome || found >= task.movesToFind;
  const tried = match.sideLine ? match.moveAt(game.step + 1)?.action : undefined;

  const turn = useSteady(isFinished ? undefined : { state: game.state, authors: nextInLine(task, played) });
  const { answer: solution } = useAnswer(turn, ({ state, authors }, { signal }) =>
    findSolution(state, authors, { signal, createWorker }),
  );
  const trial = useSteady(turn && solution && tried ? { state: turn.state, tried, solution } : undefined);
  const { answer: ruling } = useAnswer(trial, (asked, { signal }) =>
    judgeMove(asked.state, asked.tried, asked.solution, { signal, createWorker }),
  );
  const slip = tried && ruling?.isRight === false ? { ...ruling, action: tried } : undefined;
  const isLost = solution?.chances === 0 || game.outcome?.winner === 3 - task.start.turn;
  const tries = progress.tries + Number(!!slip);

  function currentPhase(): PuzzleRun["phase"] {
    if (isLost) return "failed";
    if (isFinished) return progress.hasGivenUp ? "failed" : "solved";
    if (progress.hasGivenUp) return "showing";
    if (slip) return "refuting";
    return tried ? "judging" : "solving";
  }

  function startAgain(): void {
    match.restart(setupOf(given));
    // Whoever has been shown the solution cannot solve it at the first try.
    const hasSeenIt = given === task && progress.hasGivenUp;
    setProgress({ ...freshAt(given), ...(hasSeenIt && { tries: tries + 1, hints: progress.hints }) });
  }

  // Another puzzle keeps the elements, so that a button for the next one keeps the focus.
  useFocusEffect(() => {
    if (given !== task) startAgain();
  });

  function play(action: QuoridorAction): void {
    match.openSideLine();
    match.play(action);
  }

  function takeBack(): void {
    match.backToGame();
    update({ tries, slip });
  }

  function keepAndAnswer(action: QuoridorAction, { answer }: Ruling): void {
    const reply = nextInLine(task, [...played, action]) ?? answer[0];
    match.keepLine();
    if (reply && found + 1 < task.movesToFind) match.play(reply);
    update({ hintStage: 0, slip: undefined });
  }

  /** What the board does next by itself, and after how many delays. */
  function nextStep(): { readonly after: number; run(): unknown } | undefined {
    if (isLost || !solution) return undefined;
    if (!tried) return progress.hasGivenUp ? { after: 1, run: () => play(solution.action) } : undefined;
    if (!ruling) return undefined;
    if (ruling.isRight) return { after: match.outcome ? 0 : 1, run: () => keepAndAnswer(tried, ruling) };
    const shown = match.step - game.step - 1;
    const move = shown < LONGEST_REFUTATION && ruling.answer[shown];
    if (!move) return { after: LINGERING, run: takeBack };
    return { after: shown === 0 ? 1 : HURRIED, run: () => match.play(move).ok || takeBack() };
  }

  const next = nextStep();
  const runNext = useStableCallback(() => next?.run());
  const pauseMs = next && next.after * delayMs;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change of the match starts the next pause
  useEffect(() => {
    if (pauseMs === undefined) return;
    const timer = setTimeout(runNext, pauseMs);
    return () => clearTimeout(timer);
  }, [match, pauseMs, runNext]);

  const phase = currentPhase();
  // A position that was lost from the start is the author's failure, and not the user's.
  const hasFailed = progress.hasGivenUp || (isLost && found > 0);
  const ending = hasFailed ? "failed" : phase === "solved" && phase;
  const report = useStableCallback(() => onResult?.({ solved: !hasFailed, tries, hints: progress.hints }));
  // Before the user's next press, which may be for another puzzle.
  useFocusEffect(() => {
    if (ending) report();
  }, [ending, report]);

  return {
    ...progress,
    phase,
    tries,
    found,
    isLost,
    slip: tried ? slip : progress.slip,
    state: match.state,
    events: match.events,
    solution: solution?.action,
    play,
    takeBack,
    hint: () => update({ hints: progress.hints + 1, hintStage: progress.hintStage + 1, slip: undefined }),
    giveUp() {
      match.backToGame();
      update({ tries, slip: undefined, hasGivenUp: true });
    },
    startAgain,
  };
}
