import type { Fault } from "gridplay/check";
import type { ReactElement } from "react";
import { Button, Style } from "#react";
import { PICTURES } from "../games/pictures.ts";
import { ProblemText } from "../parts/ProblemText.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { BoardFigure, type BoardFigureProps } from "../replay/BoardFigure.tsx";
import replaySheet from "../replay/replay.css.generated.ts";
import type { Step } from "../runner/jobs.ts";
import { useWorkspace } from "../workspace-context.ts";
import { CodeStepper } from "./CodeStepper.tsx";
import traceSheet from "./trace.css.generated.ts";
import { type TracedCalls, useRecording } from "./use-recording.ts";

interface TraceViewProps extends TracedCalls {
  readonly fault: Fault;
  readonly steps: readonly Step[];
  /** The call to step through. */
  readonly at: number;
  readonly isOpen: boolean;
  readonly onStep: (step: number) => void;
  readonly onClose: () => void;
}

/** One of a fault's calls line by line, beside its board and what went wrong. */
export function TraceView(props: TraceViewProps): ReactElement {
  const { fault, steps, at, files, isOpen, onStep, onClose } = props;
  const { game } = useWorkspace().exercise;
  const { result, failure, record } = useRecording(props, at);
  const waiting = result ? "This call runs no line of yours." : "Recording the call…";
  return (
    <div className="gp-py-trace" data-game={game}>
      <div className="gp-py-tools">
        <Button command="close-trace" label="Back to the calls" onClick={onClose} />
        <select aria-label="Call to step through" value={at} onChange={({ target }) => onStep(Number(target.value))}>
          {steps.map(({ call, ran }, index) =>
            // biome-ignore lint/suspicious/noArrayIndexKey: a call is known by its place
            ran?.length ? <option key={index} value={index}>{`${index + 1}. ${call}`}</option> : null,
          )}
        </select>
      </div>
      {result?.recording?.moments.length ? (
        <CodeStepper key={at} {...{ result, files, isOpen }} recording={result.recording} source={fault.source} />
      ) : (
        <div className="gp-py-code-stepper">
          <p className="gp-muted">{failure ?? waiting}</p>
          {failure && <Button command="record" label="Record it again" onClick={record} />}
        </div>
      )}
      <div className="gp-py-beside">
        {steps.some(({ state }) => state) && (
          <BoardFigure Board={PICTURES[game] as BoardFigureProps["Board"]} steps={steps} at={at} />
        )}
        <Scroller label="What went wrong">
          <ProblemText problem={fault} />
        </Scroller>
      </div>
      <Style {...replaySheet} />
      <Style {...traceSheet} />
    </div>
  );
}
