import type { ReactElement, ReactNode } from "react";
import { type Playback, Stepper, Style } from "#react";
import { Scroller } from "../parts/Scroller.tsx";
import { useSolution } from "../workspace-context.ts";
import { BoardFigure, type BoardFigureProps } from "./BoardFigure.tsx";
import replaySheet from "./replay.css.generated.ts";
import { StepList } from "./StepList.tsx";

export interface ReplayProps extends BoardFigureProps {
  readonly onStep: (step: number) => void;
  /** What stands above the calls, where it does not move the board. */
  readonly told?: ReactNode;
  readonly playback?: Playback;
}

/** Steps on a board, each with its call and with what was printed then. */
export function Replay({ Board, steps, at, onStep, onAction, told, playback }: ReplayProps): ReactElement {
  const { exercise } = useSolution();
  const last = steps.length - 1;
  const hasBoard = steps.some(({ state }) => state);
  const printed = steps[at]?.printed;
  return (
    <div className="gp-py-replay" data-game={exercise.game} data-has-board={hasBoard} data-is-live={!!onAction}>
      {hasBoard && <BoardFigure {...{ Board, steps, at, onAction }} />}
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
