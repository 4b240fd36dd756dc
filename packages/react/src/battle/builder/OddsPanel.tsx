import type { BattleEngine, BattleOptions, ResultOdds } from "gridplay/engines/battle";
import type { ReactElement } from "react";
import type { TeamBuilderLabels } from "./labels.ts";
import type { TeamBuilderProps } from "./props.ts";
import { useOdds } from "./use-odds.ts";

interface OddsPanelProps extends Pick<TeamBuilderProps, "battles" | "seed" | "onOdds" | "onWatch"> {
  readonly engine: BattleEngine;
  readonly options: Partial<BattleOptions>;
  readonly labels: TeamBuilderLabels;
}

const width = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** A bar for the share, with a whisker over its end for the interval. */
function shareBar(result: ResultOdds | undefined): ReactElement {
  const [low, high] = result?.interval ?? [0, 0];
  return (
    <span className="gp-battle-gauge">
      <i style={{ width: width(result?.share ?? 0) }} />
      {result && <b style={{ left: width(low), width: width(high - low) }} />}
    </span>
  );
}

/** Its own component, so that progress renders nothing else. */
export function OddsPanel({ engine, options, battles, seed, onOdds, onWatch, labels }: OddsPanelProps): ReactElement {
  const { odds, fault } = useOdds(engine, { options, battles, seed }, onOdds);
  if (fault !== undefined) {
    return (
      <p role="alert" className="gp-alert">
        {labels.invalid(fault)}
      </p>
    );
  }
  const isDone = !!odds && odds.played === odds.battles;
  const known = odds?.played ? odds : undefined;
  const results = [
    ["A", labels.won(labels.team("A")), known?.winsA],
    ["B", labels.won(labels.team("B")), known?.winsB],
    ["draw", labels.draw, known?.draws],
  ] as const;

  return (
    <div className="gp-battle-odds">
      <p className="gp-title">{labels.odds}</p>
      <ul aria-label={labels.odds} aria-busy={!isDone}>
        {results.map(([team, name, result]) => {
          const example = result?.seed ?? null;
          return (
            <li key={team} data-team={team}>
              <span>
                {name} <b>{result && labels.share(result.share)}</b>{" "}
                <small className="gp-muted">{result && labels.interval(result.interval)}</small>
              </span>
              {shareBar(result)}
              {onWatch && (
                <button
                  type="button"
                  className="gp-button"
                  aria-label={`${labels.watch}: ${name}`}
                  aria-disabled={example === null || undefined}
                  onClick={() => example !== null && onWatch({ options, seed: example })}
                >
                  {labels.watch}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <progress aria-label={labels.odds} value={odds?.played ?? 0} max={odds?.battles} />
      <p className="gp-message">{odds && labels.progress(odds)}</p>
      <p role="status" className="gp-unseen">
        {isDone && results.map(([, name, result]) => `${name} ${labels.share(result?.share ?? 0)}. `)}
      </p>
    </div>
  );
}
