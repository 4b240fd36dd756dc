import type { Fault } from "gridplay/check";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import type { CellResult, Marked } from "#check";
import { counted } from "#engines";
import { Button, LEFT_ICON, RIGHT_ICON, useFocusEffect } from "#react";
import type { GameView } from "../game-view.ts";
import { ProblemText } from "../parts/ProblemText.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { Replay } from "../replay/Replay.tsx";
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

// It is only to learn which lines an endless loop runs.
const TRACE_TIMEOUT_MS = 1000;
const LONGEST_RESULT = 12;

function stepsOf(fault: Fault, traces: readonly CellResult[], { nameOf }: GameView): Step[] {
  return fault.calls.map((call, index) => {
    const { value = "", printed, logged = "", ran } = traces[index] ?? { printed: "" };
    const isShown = value !== "None" && value.length <= LONGEST_RESULT && !value.startsWith("<") && !call.includes("#");
    return {
      ...fault.frames?.findLast((frame) => frame.call === index),
      call: nameOf?.(call) ?? call,
      result: isShown ? value : undefined,
      printed: printed + logged,
      ran,
      problem: index === fault.calls.length - 1 ? fault : undefined,
    };
  });
}

/** The fault's calls, run once more to learn what each gave, printed and ran. */
function useSteps(fault: Fault, files: Code): Step[] {
  const { runner, exercise, gameView } = useWorkspace();
  const { done, start } = useJob(runner, "run", exercise.game);
  useEffect(() => {
    const cells = fault.calls.map((source) => ({
      ...(gameView.cellOf?.(source, fault.frames?.at(-1)) ?? { source }),
      traced: true,
    }));
    if (cells.length) void start(files, { cells, timeoutMs: TRACE_TIMEOUT_MS });
  }, [fault, files, gameView, start]);
  return useMemo(() => stepsOf(fault, done?.answer.items ?? [], gameView), [fault, done, gameView]);
}

function FaultReplay({
  fault,
  files,
  isOpen,
}: { readonly fault: Fault } & Pick<FaultViewProps, "files" | "isOpen">): ReactElement {
  const steps = useSteps(fault, files);
  const [at, setAt] = useState(steps.length - 1);
  const marks = useMemo(() => {
    const isLast = at === steps.length - 1;
    // The last line may only look at what the call before it has done. One that Python refuses has run nothing.
    const looksBack = isLast && !fault.actual?.startsWith("raised TypeError");
    const ran = (looksBack ? steps.findLast((step) => step.ran?.length) : steps[at])?.ran;
    return { files, ran, culprit: isLast ? fault.source : undefined };
  }, [files, steps, at, fault]);
  useMarks(isOpen ? marks : undefined);
  return (
    <>
      <Scroller label="What went wrong" className="gp-py-told">
        <p>
          <b>{fault.rule}</b>
        </p>
        <ProblemText problem={fault} />
      </Scroller>
      {steps.length > 0 && <Replay steps={steps} at={at} onStep={setAt} />}
    </>
  );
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
      <FaultReplay key={id} fault={chosen.fault as Fault} files={files} isOpen={isOpen} />
    </div>
  );
}
