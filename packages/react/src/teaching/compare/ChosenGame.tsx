import type { BotResult, Run } from "gridplay/engines";
import type { ReactElement } from "react";
import { Button } from "../../parts/Button.tsx";
import { CLOSE_ICON } from "../../parts/icons.ts";
import { accentOf } from "./accent.ts";
import type { CompareLabels } from "./labels.ts";
import type { CompareProps } from "./props.ts";
import { Replay } from "./Replay.tsx";

/** One game of one bot, by the bot's place in the comparison. */
export interface Chosen<Options, State, Action> {
  readonly bot: number;
  readonly run: Run<Options, State, Action>;
}

interface ChosenGameProps<Options, State, Action, Event> {
  readonly setup: CompareProps<Options, State, Action, Event>;
  readonly bots: readonly BotResult<Options, State, Action>[];
  readonly chosen: Chosen<Options, State, Action>;
  /** The games in the same bar. */
  readonly fellows: readonly Run<Options, State, Action>[];
  readonly labels: CompareLabels;
  readonly onChoose: (bot: number, run: Run<Options, State, Action> | undefined) => void;
  readonly onClose: () => void;
}

/** A replay opens under the plot, which may be below the fold. jsdom cannot scroll. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView?.({ block: "nearest" });
}

/** A replay, with the way to the other games of its bar and to the other bots' games on its seed. */
export function ChosenGame<Options, State, Action, Event>({
  setup,
  bots,
  chosen: { bot, run },
  fellows,
  labels,
  onChoose,
  onClose,
}: ChosenGameProps<Options, State, Action, Event>): ReactElement {
  const { name, runs } = bots[bot] as BotResult<Options, State, Action>;
  const place = runs.indexOf(run);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and resists sizing
    <div role="group" aria-label={labels.replay} className="gp-compare-replay">
      <div className="gp-row" ref={bringIntoView}>
        <select
          className="gp-button"
          aria-label={labels.game}
          value={fellows.indexOf(run)}
          onChange={(event) => onChoose(bot, fellows[Number(event.currentTarget.value)])}
        >
          {[...fellows.entries()].map(([index, { seed, value }]) => (
            <option key={index} value={index}>
              {labels.seed(seed, labels.value(value))}
            </option>
          ))}
        </select>
        {bots.map((other, index) => {
          const twin = other.runs[place] as typeof run;
          const label = labels.sameSeed(other.name, labels.value(twin.value));
          return (
            <span key={other.name} style={accentOf(index)}>
              <Button command="same-seed" label={label} pressed={index === bot} onClick={() => onChoose(index, twin)} />
            </span>
          );
        })}
        <Button command="close" label={labels.close} icon={CLOSE_ICON} onClick={onClose} />
      </div>
      {run.message && <p className="gp-alert">{labels.stoppedGame(run.message)}</p>}
      <div className="gp-compare-game">
        <Replay key={`${bot} ${place}`} setup={setup} name={name} record={run.record} labels={labels} />
      </div>
    </div>
  );
}
