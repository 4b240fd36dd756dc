import type { Rule, RuleResult } from "gridplay/check";
import { Fragment, memo, type ReactElement } from "react";
import { costOf, findingsAmong, followersHeading, type Marked } from "#check";
import { counted } from "#engines";
import { inOneLine } from "../parts/in-one-line.ts";

type ListedRule = Pick<Rule, "id" | "title" | "part" | "extraCredit">;

/** What leads to a failed rule's fault: a button in the page, and a link in a written report. */
interface WayToFault {
  readonly onChoose?: (id: string) => void;
  readonly hrefOf?: (result: RuleResult) => string;
}

interface RuleListProps extends WayToFault {
  readonly rules: readonly ListedRule[];
  readonly marked: readonly Marked[];
  readonly earlier?: readonly Marked[];
  /** The ids of the failed rules that have since passed alone. */
  readonly mended?: readonly string[];
  /** The heading of the rules that have no result. */
  readonly waiting?: string;
}

const HEADINGS: readonly (readonly [RuleResult["status"], string])[] = [
  ["failed", "Failed"],
  ["not attempted", "Not written yet"],
  ["not checked", "Not checked"],
  ["passed", "Passed"],
];

interface RuleRowProps extends WayToFault {
  readonly rule: ListedRule;
  readonly marked?: Marked;
  /** The calls of its fault in the check before this one. */
  readonly failedBefore?: string;
  readonly isMended?: boolean;
}

const RuleRow = memo(function RuleRow(props: RuleRowProps): ReactElement {
  const { rule, marked: { result, fault } = {}, failedBefore, isMended, onChoose, hrefOf } = props;
  const isFailed = result?.status === "failed" && !!fault;
  const told = isFailed ? inOneLine(fault.message) : result?.detail;
  const summary = isMended ? "It passed when you tried it again. Press Check to get its points." : told;
  const content = (
    <>
      <span className="gp-py-sign" data-status={isMended ? "passed" : result?.status} />
      <span>
        {/\d/.test(rule.part) && <span className="gp-muted">{rule.part} · </span>}
        {rule.title}
        {rule.extraCredit && <span className="gp-muted"> (extra credit)</span>}
        {summary && <small>{summary}</small>}
        {isFailed && failedBefore && failedBefore !== fault.calls.join() && (
          <small>This is not the case that failed last time.</small>
        )}
      </span>
      <span className="gp-py-points">
        {result && `${result.points}/${result.maxPoints}`}
        {isFailed && <span className="gp-py-link">Show me</span>}
      </span>
    </>
  );
  return (
    <li data-rule={rule.id} data-status={result?.status}>
      {!isFailed && <div>{content}</div>}
      {isFailed && hrefOf && <a href={hrefOf(result)}>{content}</a>}
      {isFailed && onChoose && (
        <button type="button" onClick={() => onChoose(rule.id)}>
          {content}
        </button>
      )}
    </li>
  );
});

/** The rules by how they went, with what is to be mended first. Those that follow from one mistake are folded under it. */
export function RuleList({ rules, marked, earlier = [], mended, waiting, ...way }: RuleListProps): ReactElement {
  const findings = new Map(findingsAmong(marked).map((finding) => [finding.result.id, finding]));
  // A rule may finish before the one that it follows.
  const known = marked.filter(({ result: { follows } }) => !follows || findings.has(follows));
  const byId = new Map(known.map((each) => [each.result.id, each]));
  const following = (lead: string | undefined): ListedRule[] =>
    rules.filter(({ id }) => byId.get(id)?.result.follows === lead);
  const groups = [...HEADINGS, [undefined, waiting] as const].map(([status, heading]) => ({
    heading,
    members: following(undefined).filter(({ id }) => byId.get(id)?.result.status === status),
  }));

  function countOf(members: readonly ListedRule[]): string {
    const folded = members.flatMap(({ id }) => following(id)).length;
    return folded ? `${members.length}, with ${folded} more folded in` : `${members.length}`;
  }

  function rowOf(rule: ListedRule): ReactElement {
    const finding = findings.get(rule.id);
    const before = earlier.find(({ result }) => result.id === rule.id && result.status === "failed");
    return (
      <Fragment key={rule.id}>
        <RuleRow
          rule={rule}
          marked={byId.get(rule.id)}
          failedBefore={before?.fault?.calls.join()}
          isMended={mended?.includes(rule.id)}
          {...way}
        />
        {finding && finding.followers.length > 0 && (
          <li>
            <details>
              <summary>
                {followersHeading(finding)}. In all it costs {counted(costOf(finding), "point")}.
              </summary>
              <ul>{following(rule.id).map(rowOf)}</ul>
            </details>
          </li>
        )}
      </Fragment>
    );
  }

  return (
    <>
      {groups
        .filter(({ members }) => members.length > 0)
        .map(({ heading, members }) => (
          <div key={heading} className="gp-py-rules">
            <p>
              <b>{heading}</b> <span className="gp-muted">{countOf(members)}</span>
            </p>
            <ul aria-label={heading}>{members.map(rowOf)}</ul>
          </div>
        ))}
    </>
  );
}
