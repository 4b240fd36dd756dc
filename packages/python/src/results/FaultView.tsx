import { type ReactElement, useMemo, useRef } from "react";
import { fileFaults, type Marked } from "#check";
import { counted } from "#engines";
import { Button, LEFT_ICON, RIGHT_ICON, useFocusEffect } from "#react";
import { Warnings } from "../parts/Warnings.tsx";
import type { Code } from "../runner/jobs.ts";
import { culpritOf, useIsStale, useMarks } from "../workspace-context.ts";
import { TracedFault } from "./TracedFault.tsx";
import type { Retries, Retry } from "./use-retries.ts";

interface FaultViewProps {
  readonly chosen: Marked;
  /** The failed rules that follow no other. */
  readonly findings: readonly Marked[];
  /** The code that was checked. */
  readonly files: Code;
  readonly retries: Retries;
  readonly isOpen: boolean;
  readonly onChoose: (id: string | undefined) => void;
  readonly onCheck: () => void;
}

function outcomeOf({ marked }: Retry): string {
  if (marked?.result.status === "passed") return "This rule passes now.";
  return marked?.result.status === "failed" ? "This rule still fails." : "This rule could not be tried.";
}

/** One failed rule: what went wrong, its calls on the board, and a way to try it again alone. */
export function FaultView(props: FaultViewProps): ReactElement {
  const { chosen, findings, retries, isOpen, onChoose, onCheck } = props;
  const { id, title, follows, points, maxPoints } = chosen.result;
  const retry = retries.byRule[id];
  const { files, marked, report } = retry ?? { files: props.files, marked: chosen };
  const [problem] = report ? fileFaults(report) : [];
  const isStale = useIsStale(files);
  const at = findings.findIndex(({ result }) => result.id === (follows ?? id));
  const place = follows ? "Follows from another rule" : `Finding ${at + 1} of ${findings.length}`;
  const status = retry ? outcomeOf(retry) : `${place}: ${points} of ${counted(maxPoints, "point")}`;
  const [previous, next] = [findings[at - 1]?.result.id, findings[at + 1]?.result.id];
  const marks = useMemo(() => problem && { files, culprit: culpritOf(problem) }, [files, problem]);
  useMarks(isOpen ? marks : undefined);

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
          {retries.isRunning ? "Trying this rule…" : isStale ? "The code has changed since." : status}
        </span>
        <Button
          command="retry"
          label="Try this rule again"
          primary={isStale}
          disabled={retries.isRunning}
          onClick={() => retries.start(id)}
        />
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
      <Warnings failure={retries.failure} problem={problem} noted={report} />
      {marked?.fault && (
        <TracedFault key={`${id} ${retry?.count}`} fault={marked.fault} rerun={marked.rerun} {...{ files, isOpen }} />
      )}
      {marked && !marked.fault && (
        <div className="gp-py-verdict">
          <p>
            <span className="gp-py-sign" data-status={marked.result.status} /> <b>{title}</b>
          </p>
          <p>{marked.result.detail} Your score changes when you check all the rules.</p>
          <Button command="check-all" label="Check all the rules" primary onClick={onCheck} />
        </div>
      )}
    </div>
  );
}
