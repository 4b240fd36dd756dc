import type { ReactElement } from "react";
import { Button } from "../../parts/Button.tsx";
import { CLOSE_ICON } from "../../parts/icons.ts";
import { accentOf } from "./accent.ts";
import type { AnyResult, AnyRun, ContestProps } from "./props.ts";
import { Replay } from "./Replay.tsx";

interface ChosenGameProps extends ContestProps {
  readonly bots: readonly AnyResult[];
  /** The place among `bots` of the bot whose game it is. */
  readonly bot: number;
  readonly run: AnyRun;
  /** The games in the same bar. */
  readonly fellows: readonly AnyRun[];
  readonly onChoose: (bot: number, run: AnyRun | undefined) => void;
  readonly onClose: () => void;
}

/** A replay opens under the plot, which may be below the fold. jsdom cannot scroll. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView?.({ block: "nearest" });
}

/** A replay, with the way to the other games of its bar and to the other bots' games on its seed. */
export function ChosenGame({
  setup,
  bots,
  bot,
  run,
  fellows,
  labels,
  onChoose,
  onClose,
}: ChosenGameProps): ReactElement {
  const { name, runs } = bots[bot] as AnyResult;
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
