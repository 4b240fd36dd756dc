import type { ReactElement } from "react";
import { type Finding, findingsOf, groupBy } from "#check";
import { counted } from "#engines";
import { faultAnchor, type Student } from "./named-report.ts";

// The rest are folded, so that the table is not far down.
const UNFOLDED = 5;
const MOST_CAUSES = 3;

/** One student's finding. A mistake counts once, under the rule that shows it, however many rules it costs. */
type Case = Finding & { readonly student: Student };
type Cases = readonly [Case, ...Case[]];

const largestFirst = (groups: Map<unknown, Cases>): Cases[] =>
  [...groups.values()].sort((one, other) => other.length - one.length);

const causeOf = ({ result, fault }: Case): string | undefined =>
  result.status === "failed" ? fault.cause : fault.message;

// For a call that did not end, what was broken is not the rule's own title.
const kindOf = ({ result, fault }: Case): string => `${result.id} ${fault.rule}`;

function CommonFault({ cases, graded }: { readonly cases: Cases; readonly graded: number }): ReactElement {
  const [{ result, fault }] = cases;
  const causes = largestFirst(groupBy(cases.filter(causeOf), causeOf)).slice(0, MOST_CAUSES);
  const followers = new Set(cases.flatMap((each) => each.followers.map((follower) => follower.result.id)));
  return (
    <div className="gp-report-common">
      <p>
        <b>{cases.length}</b> of {graded}
        <meter aria-hidden="true" low={0} optimum={0} high={0} max={graded} value={cases.length} />
      </p>
      <div>
        <h3>
          {fault.rule} <small>{`${result.part} · ${result.id}`}</small>
        </h3>
        {causes.map((alike) => (
          <p key={causeOf(alike[0])}>
            <span className="gp-muted">Likely cause, for {counted(alike.length, "student")}:</span> {causeOf(alike[0])}
          </p>
        ))}
        {followers.size > 0 && <p className="gp-muted">Rules that follow from it: {[...followers].join(", ")}</p>}
        <p className="gp-report-row">
          {cases.map(({ student }) => (
            <a key={student.anchor} href={`#${faultAnchor(student, result)}`}>
              <bdi>{student.name}</bdi>
            </a>
          ))}
        </p>
      </div>
    </div>
  );
}

/** The rules that were broken, the commonest first, each with links to the students' own faults. */
export function CommonFaults({ graded }: { readonly graded: readonly Student[] }): ReactElement {
  const cases = graded.flatMap((student) => findingsOf(student).map((finding) => ({ ...finding, student })));
  const items = largestFirst(groupBy(cases, kindOf)).map((alike) => (
    <CommonFault key={kindOf(alike[0])} cases={alike} graded={graded.length} />
  ));
  return (
    <>
      {items.length === 0 ? <p>No rule was failed.</p> : items.slice(0, UNFOLDED)}
      {items.length > UNFOLDED && (
        <details>
          <summary>{counted(items.length - UNFOLDED, "more fault")}</summary>
          {items.slice(UNFOLDED)}
        </details>
      )}
    </>
  );
}
