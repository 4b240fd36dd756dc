import type { ReactElement } from "react";
import { lineName } from "#check";
import type { Problem } from "../runner/jobs.ts";
import { useSolution } from "../workspace-context.ts";
import { Contrast } from "./Contrast.tsx";
import { inOneLine } from "./in-one-line.ts";

/** What went wrong: what was expected beside what happened, the likely cause, and a way to its line. */
export function ProblemText({ problem }: { readonly problem: Problem }): ReactElement {
  const { goToLine, exercise } = useSolution();
  const { message, expected, actual, cause, source } = problem;
  // A message of several lines quotes the same two texts that stand below it.
  const text = expected === undefined ? message : inOneLine(message);
  return (
    <div className="gp-py-problem">
      <p>
        {source ? `${text} ` : text}
        {source && (
          <button type="button" className="gp-py-link" onClick={() => goToLine(source)}>
            Go to {lineName(source)}
            {source.file !== exercise.fileName && ` of ${source.file}`}
          </button>
        )}
      </p>
      {expected !== undefined && (
        <Contrast headings={["Expected", "Your code"]} expected={expected} actual={actual ?? ""} differs />
      )}
      {cause && (
        <p>
          <b>Likely cause:</b> {cause}
        </p>
      )}
    </div>
  );
}
