import type { Fault } from "gridplay/check";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import type { Marked } from "#check";
import { counted } from "#engines";
import { Button, LEFT_ICON, RIGHT_ICON, useFocusEffect } from "#react";
import { FaultReplay } from "../replay/FaultReplay.tsx";
import { marksOf, stepsOf, TRACE_TIMEOUT_MS, tracedCells } from "../replay/fault-steps.ts";
import type { Code, Step } from "../runner/jobs.ts";
import { useJob } from "../runner/use-job.ts";
import { useIsStale, useMarks, useWorkspace } from "../workspace-context.ts";

interface FaultViewProps {
  readonly chosen: Marked;
  /** The failed rules that follow no other. */
  readonly findings: readonly Marked[];
  /** The code that was checked. */
  readonly files: Code;
  readonly isOpen: boolean;
  readonly onChoose: (id: string | undefined) => void;
}

/** The fault's calls, run once more to learn what each gave, printed and ran. */
function useSteps(fault: Fault, files: Code): Step[] {
  const { runner, exercise, gameView } = useWorkspace();
  const { done, start } = useJob(runner, "run", exercise.game);
  useEffect(() => {
    const cells = tracedCells(fault, gameView.cellOf);
    if (cells.length) void start(files, { cells, timeoutMs: TRACE_TIMEOUT_MS });
  }, [fault, files, gameView, start]);
  return useMemo(() => stepsOf(fault, done?.answer.items, gameView.nameOf), [fault, done, gameView]);
}

function TracedReplay({
  fault,
  files,
  isOpen,
}: { readonly fault: Fault } & Pick<FaultViewProps, "files" | "isOpen">): ReactElement {
  const steps = useSteps(fault, files);
  const [at, setAt] = useState(steps.length - 1);
  const marks = useMemo(() => ({ files, ...marksOf(fault, steps, at) }), [files, steps, at, fault]);
  useMarks(isOpen ? marks : undefined);
  return <FaultReplay fault={fault} steps={steps} at={at} onStep={setAt} />;
}

/** One failed rule: what went wrong, and its calls on the board. */
export function FaultView({ chosen, findings, files, isOpen, onChoose }: FaultViewProps): ReactElement {
  const isStale = useIsStale(files);
  const { id, follows, points, maxPoints } = chosen.result;
  const at = findings.findIndex(({ result }) => result.id === (follows ?? id));
  const place = follows ? "Follows from another rule" : `Finding ${at + 1} of ${findings.length}`;
  const [previous, next] = [findings[at - 1]?.result.id, findings[at + 1]?.result.id];
  const bar = useRef<HTMLDivElement>(null);
  // The button that was pressed is gone.
  useFocusEffect(() => {
    bar.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="gp-py-view" data-fault={id}>
      <div ref={bar} className="gp-py-tools">
        <Button command="all-rules" label="All rules" onClick={() => onChoose(undefined)} />
        <span className="gp-muted" role="status">
          {isStale
            ? "The code has changed since. Check again."
            : `${place}: ${points} of ${counted(maxPoints, "point")}`}
        </span>
        <Button
          command="previous-rule"
          label="Previous finding"
          icon={LEFT_ICON}
          disabled={!previous}
          onClick={() => onChoose(previous)}
        />
        <Button
          command="next-rule"
          label="Next finding"
          icon={RIGHT_ICON}
          disabled={!next}
          onClick={() => onChoose(next)}
        />
      </div>
      <TracedReplay key={id} fault={chosen.fault as Fault} files={files} isOpen={isOpen} />
    </div>
  );
}
