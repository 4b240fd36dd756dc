import type { ReactElement } from "react";
import { type CellResult, causeOfError } from "#check";
import type { ConsoleCell, GameView } from "../game-view.ts";
import { Contrast } from "../parts/Contrast.tsx";
import { ProblemText } from "../parts/ProblemText.tsx";
import type { Problem } from "../runner/jobs.ts";
import { useWorkspace } from "../workspace-context.ts";

interface CellRowProps {
  readonly cell: ConsoleCell;
  /** Undefined while it has not run. */
  readonly result?: CellResult;
  readonly isNext?: boolean;
  /** Whether a right solution may give something other than the handout's text. */
  readonly hasLeeway: boolean;
}

const MOST_SHOWN = 4000;

const joined = (...parts: readonly (string | undefined)[]): string =>
  parts.flatMap((part) => part?.trimEnd() || []).join("\n");

function shownOf({ printed, logged, value }: CellResult): string {
  const text = joined(printed, logged, value === "None" ? "" : value);
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}\n…` : text;
}

function agrees({ prints, returns }: ConsoleCell, { printed, value = "" }: CellResult, gameView: GameView): boolean {
  const isSame = (one: string, other: string): boolean => one.trim() === other.trim();
  const { printsAlike = isSame, returnsAlike = isSame } = gameView;
  return (
    (prints === undefined || printsAlike(printed, prints)) && (returns === undefined || returnsAlike(value, returns))
  );
}

/** The error of a line, if it had one. */
export function problemIn({ error, source }: CellResult): Problem | undefined {
  return error ? { message: `It ${error}.`, source: source ?? undefined, cause: causeOfError(error) } : undefined;
}

/** One line of the console, with the handout's output beside its own. */
export function CellRow({ cell, result, isNext, hasLeeway }: CellRowProps): ReactElement {
  const { gameView } = useWorkspace();
  const expected = joined(cell.prints, cell.returns);
  const actual = result && shownOf(result);
  const problem = result && problemIn(result);
  const isRight = !!result && !problem && agrees(cell, result, gameView);
  const verdict = problem ? "failed" : result && expected && (isRight ? "passed" : !hasLeeway && "failed");
  return (
    <li data-status={verdict || undefined} data-has-run={!!result} aria-current={isNext ? "step" : undefined}>
      <div>
        <pre>{cell.source}</pre>
        {verdict && (
          <span>
            <span className="gp-py-sign" data-status={verdict} /> {problem ? "Error" : isRight ? "Matches" : "Differs"}
          </span>
        )}
      </div>
      {expected ? (
        <Contrast
          headings={[cell.isCorrected ? "The handout, corrected" : "The handout", "Your code"]}
          expected={expected}
          actual={actual}
          differs={verdict === "failed"}
        />
      ) : (
        actual && <pre>{actual}</pre>
      )}
      {problem && <ProblemText problem={problem} />}
    </li>
  );
}
