import type { RuleResult } from "gridplay/check";
import { memo, type ReactElement, useState } from "react";
import { Scroller } from "#python/faults";

type Status = RuleResult["status"];

/** One student's line of the table. */
export interface Row {
  readonly id: string;
  readonly href: string;
  readonly name: string;
  readonly remark?: string;
  /** Undefined where there is no grade yet. */
  readonly score?: number;
  readonly extraScore: number;
  /** What stands in place of the cells, where no rule was tried. */
  readonly excuse?: string;
  readonly cells: readonly { readonly status: Status; readonly href?: string }[];
}

interface ClassTableProps {
  readonly columns: readonly Pick<RuleResult, "id" | "part" | "title">[];
  readonly rows: readonly Row[];
  readonly isLive?: boolean;
}

interface Heading {
  readonly text: string;
  readonly title?: string;
  readonly compare: (one: Row, other: Row) => number;
}

const WORST_FIRST: readonly Status[] = ["failed", "not attempted", "not checked", "passed"];
const COLLATOR = new Intl.Collator(undefined, { numeric: true });

const by =
  (rankOf: (row: Row) => number): Heading["compare"] =>
  (one, other) =>
    rankOf(one) - rankOf(other);

function headingsOf(columns: ClassTableProps["columns"]): Heading[] {
  return [
    { text: "Student", compare: (one, other) => COLLATOR.compare(one.name, other.name) },
    { text: "Score", compare: by(({ score = -1, extraScore }) => score + extraScore) },
    ...columns.map(({ id, part, title }, column) => ({
      text: id,
      title: `${part}: ${title}`,
      compare: by(({ cells }) => WORST_FIRST.indexOf(cells[column]?.status ?? "not checked")),
    })),
  ];
}

function Sign({ status }: { readonly status: Status }): ReactElement {
  return <span className="gp-py-sign" data-status={status} role="img" aria-label={status} />;
}

const StudentRow = memo(function StudentRow({ row }: { readonly row: Row }): ReactElement {
  const { id, href, name, remark, score = "–", extraScore, excuse, cells } = row;
  return (
    <tr>
      <th scope="row">
        <a href={href} id={id}>
          <bdi>{name}</bdi>
        </a>
        {remark && <small>{remark}</small>}
      </th>
      <td>
        <b>{score}</b>
        {extraScore > 0 && <small> +{extraScore}</small>}
      </td>
      {excuse ? (
        <td colSpan={cells.length}>{excuse}</td>
      ) : (
        cells.map(({ status, href: toFault }, column) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the columns never move
          <td key={column}>
            {toFault ? (
              // Hundreds of these would bury the keyboard's way through the names, which lead to the same faults.
              <a href={toFault} tabIndex={-1}>
                <Sign status={status} />
              </a>
            ) : (
              <Sign status={status} />
            )}
          </td>
        ))
      )}
    </tr>
  );
});

/** Students by rules. A heading sorts by its column, with the worst first, and a second press turns the order round. */
export function ClassTable({ columns, rows, isLive }: ClassTableProps): ReactElement {
  const [sort, setSort] = useState({ column: -1, sign: 1 });
  const headings = headingsOf(columns);
  const compare = headings[sort.column]?.compare;
  const sorted = compare ? rows.toSorted((one, other) => sort.sign * compare(one, other)) : rows;
  const order = sort.sign > 0 ? "ascending" : "descending";
  const sortBy = (column: number): void => setSort({ column, sign: column === sort.column ? -sort.sign : 1 });
  return (
    <>
      <ul className="gp-report-row">
        {WORST_FIRST.map((status) => (
          <li key={status}>
            <span className="gp-py-sign" data-status={status} /> {status}
          </li>
        ))}
        {isLive && <li className="gp-muted">Press a heading to sort by it.</li>}
      </ul>
      <Scroller label="Students by rules" className="gp-report-table">
        <table>
          <thead>
            <tr>
              {headings.map(({ text, title }, column) => (
                <th key={text} scope="col" title={title} aria-sort={column === sort.column ? order : undefined}>
                  {isLive ? (
                    <button type="button" onClick={() => sortBy(column)}>
                      {text}
                    </button>
                  ) : (
                    <span>{text}</span>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.map((row) => (
              <StudentRow key={row.id} row={row} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Failed by</th>
              <td />
              {columns.map(({ id }, column) => (
                <td key={id}>{rows.filter(({ cells }) => cells[column]?.status === "failed").length}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </Scroller>
    </>
  );
}
