import type { BotResult, Comparison, Run } from "gridplay/engines";
import { type CSSProperties, type ReactElement, useMemo, useRef, useState } from "react";
import { button } from "../../board/parts.tsx";
import { seatColor } from "../../grid/geometry.tsx";
import { Histogram } from "./Histogram.tsx";
import type { CompareLabels } from "./labels.ts";
import type { CompareProps } from "./props.ts";
import { Replay } from "./Replay.tsx";
import { createScale, sortIntoBins } from "./scale.ts";

interface ResultsProps<Options, State, Action, Event> {
  readonly setup: CompareProps<Options, State, Action, Event>;
  readonly result: Comparison<Options, State, Action>;
  readonly labels: CompareLabels;
}

const ACCENTS = 4;
const CLOSE_ICON = "m6 6 12 12M18 6 6 18";
const accentOf = (bot: number): CSSProperties => ({ "--gp-side": seatColor((bot % ACCENTS) + 1) }) as CSSProperties;

/** A replay opens under the plot, which may be below the fold. jsdom cannot scroll. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView?.({ block: "nearest" });
}

function figures<Options, State, Action>(
  { name, mean, interval, difference, runs }: BotResult<Options, State, Action>,
  baseline: string,
  labels: CompareLabels,
): ReactElement {
  const stopped = runs.filter((run) => run.stopped);
  const [low = "", high = ""] = difference?.interval.map((end) => labels.gap(end)) ?? [];
  return (
    <div className="gp-compare-figures">
      <p className="gp-compare-name">
        <b>{name}</b> <strong>{labels.mean(mean)}</strong>
      </p>
      {runs.length > 1 && (
        <p className="gp-muted">{labels.interval(labels.mean(interval[0]), labels.mean(interval[1]))}</p>
      )}
      {runs.length > 1 && difference && (
        <>
          <p className="gp-compare-gap">{labels.difference(labels.gap(difference.mean), baseline)}</p>
          <p className="gp-muted">{labels.interval(low, high)}</p>
          <p className="gp-muted">{labels.verdict(difference.pValue)}</p>
        </>
      )}
      {stopped[0] && <p className="gp-alert">{labels.stopped(stopped.length, stopped[0].message ?? "")}</p>}
    </div>
  );
}

/** Each bot's figures and histogram, and under them the game that the reader chose. */
export function Results<Options, State, Action, Event>({
  setup,
  result: { bots },
  labels,
}: ResultsProps<Options, State, Action, Event>): ReactElement {
  type Game = Run<Options, State, Action>;
  const scale = useMemo(() => createScale(bots.flatMap(({ runs }) => runs.map((run) => run.value))), [bots]);
  const bins = useMemo(() => bots.map(({ runs }) => sortIntoBins(runs, scale)), [bots, scale]);
  const tallest = Math.max(...bins.flat().map((bin) => bin.length));
  const [chosen, setChosen] = useState<{ readonly bot: number; readonly run: Game }>();
  const list = useRef<HTMLUListElement>(null);
  const choose = (bot: number, run: Game | undefined): void => setChosen(run && { bot, run });

  function close(): void {
    list.current?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    setChosen(undefined);
  }

  function replay(bot: number, run: Game): ReactElement {
    const { name, runs } = bots[bot] as BotResult<Options, State, Action>;
    const fellows = bins[bot]?.[scale.binOf(run.value)] ?? [];
    const place = runs.indexOf(run);
    return (
      // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and resists sizing
      <div role="group" aria-label={labels.replay} className="gp-compare-replay">
        <div className="gp-row" ref={bringIntoView}>
          <select
            className="gp-button"
            aria-label={labels.game}
            value={fellows.indexOf(run)}
            onChange={(event) => choose(bot, fellows[Number(event.currentTarget.value)])}
          >
            {[...fellows.entries()].map(([index, { seed, value }]) => (
              <option key={index} value={index}>
                {labels.seed(seed, labels.value(value))}
              </option>
            ))}
          </select>
          {bots.map((other, index) => {
            const twin = other.runs[place] as Game;
            const label = labels.sameSeed(other.name, labels.value(twin.value));
            return (
              <span key={other.name} style={accentOf(index)}>
                {button("same-seed", label, () => choose(index, twin), { pressed: index === bot })}
              </span>
            );
          })}
          {button("close", labels.close, close, { icon: CLOSE_ICON })}
        </div>
        {run.message && <p className="gp-alert">{run.message}</p>}
        <div>
          <Replay key={`${bot} ${place}`} setup={setup} name={name} record={run.record} labels={labels} />
        </div>
      </div>
    );
  }

  return (
    <>
      <ul ref={list}>
        {bots.map((bot, index) => (
          <li key={bot.name} className="gp-compare-bot" style={accentOf(index)}>
            {figures(bot, bots[0]?.name ?? "", labels)}
            <Histogram
              {...{ scale, tallest, labels }}
              name={bot.name}
              summary={bot}
              bins={bins[index] ?? []}
              chosen={chosen?.bot === index ? scale.binOf(chosen.run.value) : undefined}
              onChoose={setup.board && ((bin) => choose(index, bins[index]?.[bin]?.[0]))}
            />
          </li>
        ))}
      </ul>
      <div className="gp-row gp-compare-head gp-muted">
        <p>{setup.board && labels.choose}</p>
        <p className="gp-row" aria-hidden="true">
          <span className="gp-compare-mean">
            <i />
            <b />
          </span>
          {labels.legend}
        </p>
      </div>
      {chosen && replay(chosen.bot, chosen.run)}
    </>
  );
}
