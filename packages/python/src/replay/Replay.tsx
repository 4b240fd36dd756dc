import type { ReactElement, ReactNode } from "react";
import { type Playback, Stepper, Style } from "#react";
import type { GameView } from "../game-view.ts";
import { Scroller } from "../parts/Scroller.tsx";
import type { Step } from "../runner/jobs.ts";
import { useSolution } from "../workspace-context.ts";
import replaySheet from "./replay.css.generated.ts";
import { StepList } from "./StepList.tsx";

export interface ReplayProps {
  readonly Board: GameView["Board"];
  readonly steps: readonly Step[];
  readonly at: number;
  readonly onStep: (step: number) => void;
  /** Takes the moves that the user tries on the board. */
  readonly onAction?: (action: string) => void;
  /** What stands above the calls, where it does not move the board. */
  readonly told?: ReactNode;
  readonly playback?: Playback;
}

/** Steps on a board, each with its call and with what was printed then. */
export function Replay({ Board, steps, at, onStep, onAction, told, playback }: ReplayProps): ReactElement {
  const { exercise } = useSolution();
  const last = steps.length - 1;
  // A step with no board of its own keeps the one before it.
  const picture = steps.findLast(({ state }, index) => state && index <= at);
  const hasBoard = steps.some(({ state }) => state);
  const printed = steps[at]?.printed;
  return (
    <div className="gp-py-replay" data-game={exercise.game} data-has-board={hasBoard} data-is-live={!!onAction}>
      {hasBoard && (
        <figure>
          <div className="gp-py-board">
            {picture ? (
              <Board state={picture.state} annotations={picture.annotations} onAction={onAction} />
            ) : (
              <p className="gp-muted">There is nothing on the board yet.</p>
            )}
          </div>
          <figcaption>{picture?.caption}</figcaption>
        </figure>
      )}
      <div className="gp-py-calls">
        {told}
        <Stepper step={at} last={last} onStep={onStep} position={`${at + 1} of ${steps.length}`} playback={playback} />
        <div className="gp-py-lists">
          <StepList steps={steps} at={at} goTo={onStep} />
          {steps.some((step) => step.printed) && (
            <Scroller label="Printed at this step" className="gp-py-printed">
              <small aria-hidden="true">Printed at this step</small>
              <pre>{printed || <span className="gp-muted">(nothing)</span>}</pre>
            </Scroller>
          )}
        </div>
      </div>
      <Style {...replaySheet} />
    </div>
  );
}
