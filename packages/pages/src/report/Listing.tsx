import type { SourceLine } from "gridplay/check";
import type { CSSProperties, ReactElement } from "react";
import { isNotebook } from "#check";

interface ListingProps {
  readonly file: string;
  readonly text: string;
  readonly culprits: readonly SourceLine[];
  readonly ran?: readonly SourceLine[];
}

// A file that holds its data may have 100,000, and each finding draws it.
const MOST_LINES = 3000;
const CELL_MARK = /^# %% Notebook cell (\d+)$/;

const keyOf = ({ file, cell, line }: SourceLine): string => `${cell} ${line} ${file}`;

/** A line that wraps goes on further in than it began, or it would seem to end its block. */
const hangOf = ({ text }: SourceLine): CSSProperties =>
  ({ "--hang": `min(${text.replaceAll("\t", "    ").search(/\S|$/) + 2}ch, 20ch)` }) as CSSProperties;

/** A notebook's lines are counted in each cell, from the comment that opens it, which is line 0. */
function linesOf(file: string, code: string): SourceLine[] {
  let cell: number | undefined;
  let line = 0;
  return code
    .replace(/\n$/, "")
    .split("\n")
    .map((text) => {
      const mark = isNotebook(file) && CELL_MARK.exec(text);
      if (mark) cell = Number(mark[1]);
      line = mark ? 0 : line + 1;
      return { file, cell, line, text };
    });
}

/** One of a student's files, with the lines at fault marked and those that ran shaded. */
export function Listing({ file, text, culprits, ran = [] }: ListingProps): ReactElement {
  const [marked, shaded] = [new Set(culprits.map(keyOf)), new Set(ran.map(keyOf))];
  const lines = linesOf(file, text);
  const middle = lines.findIndex((line) => marked.has(keyOf(line)));
  const first = Math.max(0, Math.min(middle - MOST_LINES / 2, lines.length - MOST_LINES));
  return (
    <div className="gp-report-listing">
      <p>
        <b>
          <bdi>{file}</bdi>
        </b>
        {lines.length > MOST_LINES && ` (${MOST_LINES} of its ${lines.length} lines)`}
      </p>
      <pre>
        {lines.slice(first, first + MOST_LINES).map((line) => {
          const key = keyOf(line);
          const Row = marked.has(key) ? "mark" : "span";
          return (
            <Row key={key} data-line={line.line || ""} data-has-run={shaded.has(key)} style={hangOf(line)}>
              {`${line.text}\n`}
            </Row>
          );
        })}
      </pre>
    </div>
  );
}
