"use client";

import { forwardRef, type ReactElement, type ReactNode, type Ref, useMemo } from "react";
import { attempt } from "../../../board/attempt.ts";
import { presetClass } from "../../../board/Card.tsx";
import { Frame } from "../../../board/Frame.tsx";
import { Layout } from "../../../board/Layout.tsx";
import { Notice } from "../../../board/Notice.tsx";
import type { BoardComponent } from "../../../board/preset.ts";
import type { FrameProps, FullProps } from "../../../board/props.ts";
import { resolveLabels } from "../../../board/resolve-labels.ts";
import { useSteady } from "../../../board/use-steady.ts";
import { Style } from "../../../styles/Style.tsx";
import { Controlled } from "../Controlled.tsx";
import { type QuoridorLabels, quoridorLabels } from "../labels.ts";
import { Board } from "../parts/Board.tsx";
import { Message } from "../parts/common.tsx";
import { Players } from "../parts/Players.tsx";
import { Status } from "../parts/Status.tsx";
import { Walls } from "../parts/Walls.tsx";
import type { QuoridorLook } from "../picture/options.ts";
import { Coach } from "./Coach.tsx";
import { hintAt } from "./hints.ts";
import { type PuzzleLabels, puzzleLabels } from "./labels.ts";
import puzzleSheet from "./puzzle.css.generated.ts";
import { type PuzzleData, readPuzzle, type Task } from "./read-puzzle.ts";
import { type Pacing, usePuzzle } from "./use-puzzle.ts";

/** The props of `Quoridor.Puzzle`. */
export interface PuzzleProps extends PuzzleData, Pacing, QuoridorLook, FrameProps {
  /** How hard it is, in a word. */
  readonly level?: string;
  /** Its theme in plain words. It is shown with the first hint, and at the end. */
  readonly motif?: string;
  /** Replaces any visible or spoken string, the board's too. */
  readonly labels?: Partial<PuzzleLabels & QuoridorLabels>;
  /** Shown in the panel beside the board. */
  readonly children?: ReactNode;
}

type PlayingProps = Omit<FullProps<PuzzleProps>, keyof PuzzleData> & {
  readonly task: Task;
  readonly rootRef: Ref<HTMLDivElement>;
};

function Playing(props: PlayingProps): ReactElement {
  const { task, rootRef, level, motif, delayMs, createWorker, onResult, className, children, ...rest } = props;
  const run = usePuzzle(task, { delayMs, createWorker, onResult });
  const { phase, state, solution, hintStage } = run;
  const labels = useMemo(() => resolveLabels(puzzleLabels, props.labels), [props.labels]);
  const isAsked = phase === "solving" && hintStage > 0;
  const hint = useMemo(
    () => (isAsked && solution ? hintAt(hintStage, state, solution, labels) : undefined),
    [isAsked, hintStage, state, solution, labels],
  );
  const { turn: solver, rules } = run.task.start;
  const isWatching = phase === "refuting" || phase === "showing" || phase === "failed";
  return (
    <Controlled
      {...rest}
      ref={rootRef}
      className={presetClass(className)}
      data-puzzle={phase}
      // The course draws player 1 at the top, and the official game at the bottom.
      flipped={props.flipped ?? (rules === "course") === (solver === 1)}
      state={state}
      events={run.events}
      playAs={isWatching ? [] : [solver]}
      annotations={hint?.annotations}
      onAction={run.play}
    >
      <Layout board={<Board />}>
        <Status />
        <Coach run={run} hint={hint} level={level} motif={motif} labels={labels} />
        <Walls seat={solver} />
        <Players />
        {children}
        <Message />
      </Layout>
      <Style {...puzzleSheet} />
    </Controlled>
  );
}

/**
 * A position to win. The board answers each right move, refutes each wrong one, and gives hints in stages. The solver
 * starts at the bottom. Its `data-puzzle` is `solving`, `judging`, `refuting`, `showing`, `solved` or `failed`.
 */
export const Puzzle: BoardComponent<PuzzleProps> = forwardRef(function Puzzle(
  { position, options, line, ...props }: FullProps<PuzzleProps>,
  ref,
) {
  const data = useSteady({ position, options, line });
  const task = useMemo(() => attempt(() => readPuzzle(data)), [data]);
  if ("value" in task) return <Playing {...props} task={task.value} rootRef={ref} />;
  const { theme, nonce, className, style } = props;
  const labels = resolveLabels(quoridorLabels, props.labels);
  return (
    <Frame {...{ theme, nonce, className, style }} ref={ref} name="quoridor" label={labels.board}>
      <Notice labels={labels} fault={task.fault} />
    </Frame>
  );
});
Puzzle.displayName = "Quoridor.Puzzle";
