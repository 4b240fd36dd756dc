import { type BotCleanState, formatInput, MOVE_LIMIT } from "gridplay/engines/botclean";
import type { ReactElement } from "react";
import type { BotCleanLabels } from "./labels.ts";

/** Moves left, cells cleaned and the score. */
export function figures(state: BotCleanState, score: number, labels: BotCleanLabels): ReactElement {
  const values = { movesLeft: MOVE_LIMIT - state.moves, cleaned: state.cleaned.length, score };
  return (
    <dl className="gp-botclean-figures">
      {(["movesLeft", "cleaned", "score"] as const).map((name) => (
        <div key={name}>
          <dt className="gp-muted">{labels[name]}</dt>
          <dd data-figure={name} data-value={values[name]}>
            {labels.amount(values[name])}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The text that a bot's program reads at this move. */
export function inputText(state: BotCleanState, labels: BotCleanLabels): ReactElement {
  return (
    <figure className="gp-botclean-input">
      <figcaption className="gp-muted">{labels.input}</figcaption>
      <pre>{formatInput(state)}</pre>
    </figure>
  );
}
