import type { Context, ReactElement } from "react";
import type { AnyBoard } from "../board/context.ts";
import { definePart, type Part, type PartProps } from "../board/define-part.tsx";
import messageSheet from "./message.css.generated.ts";

/** A board, with the game's own lines. */
export interface Lines extends AnyBoard {
  readonly tip?: string | false;
  /** Why the game ended, if its rules ended it. */
  readonly ending?: string;
}

/** Makes a game's `Message`: why the match stopped, or else a refusal, why the game ended, a tip, or a bot's reason. */
export function messagePart<Value>(context: Context<Value | null>, useLines: () => Lines | undefined): Part {
  // biome-ignore lint/correctness/noComponentHookFactories: each game calls this once, as its module loads
  function Message(props: PartProps): ReactElement {
    const lines = useLines();
    return lines ? message(lines, props) : <div {...props} />;
  }
  return definePart({ context, name: "Message", sheets: [messageSheet] }, Message);
}

function message(board: Lines, { children, ...props }: PartProps): ReactElement {
  const { match, refusal, pending, why, outcome, labels, tip, ending } = board;
  const lines = {
    stop: match?.stop && labels.stopped(match.stop),
    refusal: refusal && labels.refusal(refusal),
    ending: outcome && !outcome.reason && ending,
    tip: pending === undefined ? tip : labels.sending,
    reason: why,
  };
  const [kind, text] = Object.entries(lines).find(([, line]) => line) ?? [];
  return (
    <div {...props} data-kind={kind} data-refusal={kind === "refusal" ? refusal?.code : undefined}>
      {/* An alert is heard only when it is new in the page. */}
      <p
        key={kind === "stop" ? kind : "other"}
        role={kind === "stop" ? "alert" : undefined}
        className={kind === "stop" || kind === "refusal" ? "gp-alert" : undefined}
      >
        {text}
      </p>
      {match?.saveProblem && (
        <p role="alert" className="gp-alert">
          {labels.saveProblem(match.saveProblem)}
        </p>
      )}
      {children}
    </div>
  );
}
