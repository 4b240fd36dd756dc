import { type BotCleanMove, type BotCleanState, formatInput, MOVE_LIMIT } from "gridplay/engines/botclean";
import type { KeyboardEvent, ReactElement } from "react";
import { button } from "../board/parts.tsx";
import type { BotCleanLabels } from "./labels.ts";
import type { BotCleanTable } from "./props.ts";

const DRIVING_KEYS: Readonly<Record<string, BotCleanMove>> = {
  ...{ w: "UP", a: "LEFT", s: "DOWN", d: "RIGHT", c: "CLEAN" },
  ...{ arrowup: "UP", arrowleft: "LEFT", arrowdown: "DOWN", arrowright: "RIGHT" },
};

const PAD: readonly (readonly [BotCleanMove, string?])[] = [
  ["UP", "m6 15 6-7 6 7"],
  ["LEFT", "m15 6-7 6 7 6"],
  ["CLEAN"],
  ["RIGHT", "m9 6 7 6-7 6"],
  ["DOWN", "m6 9 6 7 6-7"],
];

/** Drives the robot if the key, in lower case, is one that does. */
export function driveByKey({ act, playAs }: BotCleanTable, key: string): boolean {
  const move = playAs.length > 0 && DRIVING_KEYS[key];
  if (move) act(move);
  return !!move;
}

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

/** The five moves as buttons. On the grid the arrow keys are the cursor's; here they drive. */
export function pad(table: BotCleanTable, labels: BotCleanLabels): ReactElement {
  const { state, act, outcome } = table;
  const isOnDirt = state.dirt.some((cell) => `${cell}` === `${state.bot}`);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (driveByKey(table, event.key.toLowerCase())) event.preventDefault();
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and resists sizing
    <div role="group" aria-label={labels.pad} className="gp-botclean-pad" onKeyDown={onKeyDown}>
      {PAD.map(([move, icon]) => (
        <span key={move} style={{ gridArea: move }}>
          {button(move, labels.move(move), () => act(move), { icon, disabled: !!outcome, primary: !icon && isOnDirt })}
        </span>
      ))}
    </div>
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
