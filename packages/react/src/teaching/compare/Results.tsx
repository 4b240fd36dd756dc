import { type ReactElement, useMemo, useRef, useState } from "react";
import { accentOf } from "./accent.ts";
import { ChosenGame } from "./ChosenGame.tsx";
import { Histogram } from "./Histogram.tsx";
import type { CompareLabels } from "./labels.ts";
import type { AnyResult, AnyRun, ContestProps } from "./props.ts";
import { createScale, sortIntoBins } from "./scale.ts";

interface FiguresProps {
  readonly bot: AnyResult;
  /** The name of the bot that it is set against. */
  readonly baseline: string;
  readonly labels: CompareLabels;
}

function Figures({ bot, baseline, labels }: FiguresProps): ReactElement {
  const { name, mean, interval, difference, runs } = bot;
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
export function Results({ setup, bots, labels }: ContestProps & { readonly bots: readonly AnyResult[] }): ReactElement {
  const scale = useMemo(() => createScale(bots.flatMap(({ runs }) => runs.map((run) => run.value))), [bots]);
  const bins = useMemo(() => bots.map(({ runs }) => sortIntoBins(runs, scale)), [bots, scale]);
  const tallest = Math.max(...bins.flat().map((bin) => bin.length));
  const [chosen, setChosen] = useState<{ readonly bot: number; readonly run: AnyRun }>();
  const list = useRef<HTMLUListElement>(null);
  const choose = (bot: number, run: AnyRun | undefined): void => setChosen(run && { bot, run });

  function close(): void {
    list.current?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    setChosen(undefined);
  }

  return (
    <>
      <ul ref={list}>
        {bots.map((bot, index) => (
          <li key={bot.name} className="gp-compare-bot" style={accentOf(index)}>
            <Figures bot={bot} baseline={bots[0]?.name ?? ""} labels={labels} />
            <Histogram
              scale={scale}
              tallest={tallest}
              labels={labels}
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
        <p>
          {labels.reading} {setup.board && labels.choose} {bots[1] && bots[1].runs.length > 1 && labels.pValue}
        </p>
        <p className="gp-row" aria-hidden="true">
          <span className="gp-compare-mean">
            <i />
            <b />
          </span>
          {labels.legend}
        </p>
      </div>
      {chosen && (
        <ChosenGame
          setup={setup}
          bots={bots}
          {...chosen}
          labels={labels}
          fellows={bins[chosen.bot]?.[scale.binOf(chosen.run.value)] ?? []}
          onChoose={choose}
          onClose={close}
        />
      )}
    </>
  );
}
