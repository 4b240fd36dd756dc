import type { Fault } from "gridplay/check";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { CellResult, Rerun } from "#check";
import { Button, useFocusEffect } from "#react";
import { FaultReplay } from "../replay/FaultReplay.tsx";
import { marksOf, stepsOf } from "../replay/fault-steps.ts";
import type { Code } from "../runner/jobs.ts";
import { TraceView } from "../trace/TraceView.tsx";
import { useTraces } from "../trace/use-recording.ts";
import { useMarks, useWorkspace } from "../workspace-context.ts";

interface TracedFaultProps {
  readonly fault: Fault;
  readonly rerun: Rerun | undefined;
  /** The code that has the fault. */
  readonly files: Code;
  readonly isOpen: boolean;
}

/** The student's functions that an exception left. */
function ExceptionWay({ way = [] }: Pick<CellResult, "way">): ReactElement | null {
  const { goToLine } = useWorkspace();
  return way.length < 2 ? null : (
    <ol aria-label="The calls that led to the error" className="gp-py-way">
      {way.map((stop) => (
        <li key={`${stop.file} ${stop.line}`}>
          <button type="button" className="gp-py-link" onClick={() => goToLine(stop)}>
            {stop.function === "<module>" ? stop.file : stop.function}, line {stop.line}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** A fault's calls on the board, with the lines that each ran, or one of them line by line. */
export function TracedFault({ fault, rerun, files, isOpen }: TracedFaultProps): ReactElement {
  const { gameView } = useWorkspace();
  const traces = useTraces(files, rerun);
  const steps = useMemo(() => stepsOf(fault, traces, gameView.nameOf), [fault, traces, gameView]);
  const [at, setAt] = useState(steps.length - 1);
  const [isStepping, setIsStepping] = useState(false);
  const marks = useMemo(() => ({ files, ...marksOf(fault, steps, at) }), [files, steps, at, fault]);
  useMarks(isOpen && !isStepping ? marks : undefined);

  const opener = useRef<HTMLDivElement>(null);
  const wasStepping = useRef(false);
  useFocusEffect(() => {
    if (wasStepping.current) opener.current?.querySelector<HTMLElement>('[data-command="trace"]')?.focus();
    wasStepping.current = isStepping;
  }, [isStepping]);

  if (isStepping && rerun && traces) {
    const onClose = (): void => setIsStepping(false);
    return <TraceView {...{ fault, steps, at, files, rerun, traces, isOpen, onClose }} onStep={setAt} />;
  }
  // A line may only look at what an earlier call has done, and then that is the call to step through.
  const call = steps.findLastIndex(({ ran }, index) => index <= at && ran?.length);
  function stepThrough(): void {
    setAt(call);
    setIsStepping(true);
  }
  const told = (
    <div ref={opener} className="gp-py-opener">
      <Button command="trace" label="Step through your code" primary disabled={call < 0} onClick={stepThrough} />
      {/* Where an endless loop happens to be stopped tells nothing. */}
      {!rerun?.isEndless && <ExceptionWay way={traces?.at(-1)?.way} />}
    </div>
  );
  return <FaultReplay {...{ fault, steps, at, told }} onStep={setAt} />;
}
