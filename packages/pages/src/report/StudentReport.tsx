import type { ReactElement, ReactNode } from "react";
import { costOf, faultOf, fileFaults, findExercise, findingsOf, groupBy } from "#check";
import { counted } from "#engines";
import { RuleList } from "#python/faults";
import type { Card } from "./Faults.tsx";
import { Island } from "./islands.tsx";
import { faultAnchor, isUntried, pointsText, type Student } from "./named-report.ts";

interface StudentReportProps {
  readonly student: Student;
  readonly exercise: string;
  /** Leads to the rest of the class. */
  readonly children?: ReactNode;
}

/** The faults of the whole file, then the findings that failed, then those that are not written. */
function cardsOf(student: Student): Card[] {
  const findings = findingsOf(student).sort(
    (one, other) => Number(one.result.status !== "failed") - Number(other.result.status !== "failed"),
  );
  return [
    ...fileFaults(student).map((fault, index) => ({ fault, anchor: `${student.anchor}-${index}`, title: "The file" })),
    ...findings.map(({ result, fault, followers }, index) => ({
      fault,
      anchor: faultAnchor(student, result),
      title: `Finding ${index + 1} of ${findings.length}, which costs ${counted(costOf({ result, fault, followers }), "point")}`,
      standing: [result.status, result.part, result.id, pointsText([result])].join(" · "),
      traces: student.evidence?.traces[result.id],
    })),
  ];
}

function Summary({ student, exercise }: StudentReportProps): ReactElement {
  const { name, file, score, maxScore, extraScore, passed, rules, parts, notes } = student;
  const on = rules.filter(({ status }) => status !== "off");
  return (
    <header className="gp-report-card">
      <p className="gp-muted">{exercise}</p>
      <h1>
        <bdi>{name}</bdi>
      </h1>
      {file !== name && <code>{file}</code>}
      <p className="gp-py-score">
        <b data-passed={passed}>{student.error ? "Not graded" : `${score} of ${maxScore}`}</b>
        {extraScore > 0 && `and ${extraScore} of extra credit`}
        <meter aria-hidden="true" max={maxScore} value={score} />
      </p>
      <dl className="gp-report-figures">
        {[...groupBy(on, ({ part }) => part)].map(([part, results]) => (
          <div key={part}>
            <dt>{results[0].extraCredit ? `${part} (extra credit)` : part}</dt>
            <dd>
              <b>{pointsText(results)}</b> <small>{parts.find((each) => each.name === part)?.detail}</small>
            </dd>
          </div>
        ))}
      </dl>
      {notes.map((note) => (
        <p key={note} className="gp-py-callout">
          {note}
        </p>
      ))}
    </header>
  );
}

/** One student's whole report: the score, what lost points, each fault, and what passed. */
export function StudentReport({ student, exercise, children }: StudentReportProps): ReactElement {
  const { game, fileName } = findExercise(student.game);
  const marked = student.rules.map((result) => ({ result, fault: faultOf(student, result) }));
  const cards = cardsOf(student);

  function listOf(...statuses: readonly string[]): ReactNode {
    const rules = student.rules.filter(({ status }) => statuses.includes(status));
    return (
      rules.length > 0 && (
        <div className="gp-report-card">
          <RuleList rules={rules} marked={marked} hrefOf={(result) => `#${faultAnchor(student, result)}`} />
        </div>
      )
    );
  }

  const lost = listOf("failed", "not attempted", "not checked");
  const faults = cards.length > 0 && (
    <Island name="Faults" props={{ cards, exercise: { game, fileName }, files: student.evidence?.files ?? {} }} />
  );
  // Where nothing could be tried, the reason matters more than the list.
  const isReasonFirst = isUntried(student);
  return (
    <article id={student.anchor} tabIndex={-1}>
      {children}
      <Summary student={student} exercise={exercise} />
      {isReasonFirst ? faults : lost}
      {isReasonFirst ? lost : faults}
      {listOf("passed")}
    </article>
  );
}
