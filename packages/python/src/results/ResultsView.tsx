import { type ReactElement, useMemo, useRef, useState } from "react";
import { fileFaults, findingsAmong, type Marked, type Marking } from "#check";
import { Style, useFocusEffect } from "#react";
import { Scroller } from "../parts/Scroller.tsx";
import { Warnings } from "../parts/Warnings.tsx";
import { culpritOf, useIsStale, useMarks } from "../workspace-context.ts";
import { FaultView } from "./FaultView.tsx";
import { RuleList } from "./RuleList.tsx";
import resultsSheet from "./results.css.generated.ts";
import type { Checking } from "./use-check.ts";
import { useRetries } from "./use-retries.ts";

interface ResultsViewProps {
  readonly marking: Marking;
  readonly checking: Checking;
  readonly isOpen: boolean;
}

function Score({ checking, rules }: { readonly checking: Checking; readonly rules: number }): ReactElement {
  const { report, marked, isRunning, files } = checking;
  const isStale = useIsStale(files);
  if (!report) {
    return (
      <>
        <b>{isRunning ? "Checking…" : files ? "The check did not finish" : "Not checked yet"}</b>
        <span className="gp-muted" aria-hidden={isRunning}>
          {files ? `${marked.length} of ${rules} rules` : "Write your code or drop your file, and press Check."}
        </span>
      </>
    );
  }
  const { score, maxScore, extraScore, passed } = report;
  return (
    <>
      <b data-passed={passed} data-is-old={isStale}>
        {score} of {maxScore}
        {extraScore > 0 && `, and ${extraScore} extra`}
      </b>
      <span className="gp-muted">
        {isStale ? "This result is old: the code has changed. Check again." : passed && "Full marks."}
      </span>
      <meter aria-hidden="true" max={maxScore} value={score} />
    </>
  );
}

/** An error that was raised is shown at its line at once. A wrong answer waits until its rule is chosen. */
const isError = ({ fault, rerun }: Marked): boolean => !!fault?.source && !!rerun?.hasError;

/** The score and the rules, or the one failed rule that has been chosen. */
export function ResultsView({ marking, checking, isOpen }: ResultsViewProps): ReactElement {
  const { report, marked, files, failure, isRunning } = checking;
  const rules = marking.rules.filter(({ on }) => on);
  const findings = findingsAmong(marked).filter(({ result }) => result.status === "failed");
  const [chosenId, setChosenId] = useState<string>();
  const chosen = marked.find(({ result }) => result.id === chosenId && result.status === "failed");
  const retries = useRetries(checking.rubric);
  const [problem] = report ? fileFaults(report) : [];

  const marks = useMemo(() => {
    const error = report && (problem ?? report.leftOut?.[0] ?? marked.find(isError)?.fault);
    return files && error && { files, culprit: culpritOf(error) };
  }, [files, report, problem, marked]);
  useMarks(isOpen && !chosen ? marks : undefined);

  // Coming back, the focus goes to the rule that was left.
  const list = useRef<HTMLDivElement>(null);
  const left = useRef<string>(undefined);
  useFocusEffect(() => {
    if (!chosenId && left.current)
      list.current?.querySelector<HTMLElement>(`[data-rule="${left.current}"] button`)?.focus();
    left.current = chosenId;
  }, [chosenId]);

  return (
    <>
      {chosen && files && (
        <FaultView {...{ chosen, findings, files, retries, isOpen }} onChoose={setChosenId} onCheck={checking.start} />
      )}
      <div className="gp-py-view" hidden={!!chosen}>
        <p role="status" className="gp-py-score">
          <Score checking={checking} rules={rules.length} />
        </p>
        <Warnings failure={failure} problem={problem} noted={report} />
        <Scroller ref={list} label="Rules">
          <RuleList
            rules={rules}
            marked={marked}
            earlier={checking.earlier}
            mended={Object.keys(retries.byRule).filter((id) => retries.byRule[id]?.marked?.result.status === "passed")}
            waiting={files && !isRunning ? "Not reached" : "To be checked"}
            onChoose={setChosenId}
          />
        </Scroller>
      </div>
      <Style {...resultsSheet} />
    </>
  );
}
