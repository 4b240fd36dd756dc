import {
  type BattleEngine,
  type BattleOdds,
  type BattleOptions,
  battleOdds,
  type ResultOdds,
} from "gridplay/engines/battle";
import { type ReactElement, useMemo } from "react";
import { Notice } from "../../../board/Notice.tsx";
import { useAnswer } from "../../../board/use-answer.ts";
import { useStableCallback } from "../../../board/use-stable-callback.ts";
import { useSteady } from "../../../board/use-steady.ts";
import { percent } from "../../../parts/Bar.tsx";
import { sideOf } from "../picture/places.ts";
import type { TeamBuilderLabels } from "./labels.ts";
import type { TeamBuilderProps } from "./props.ts";
import { roundShares } from "./round-shares.ts";

export type OddsProps = Pick<TeamBuilderProps, "battles" | "seed" | "onOdds" | "onWatch">;

interface OddsPanelProps extends OddsProps {
  readonly engine: BattleEngine;
  readonly options: Partial<BattleOptions>;
  readonly labels: TeamBuilderLabels;
}

/** A bar for the share, with a whisker over its end for the interval. */
function Gauge({ result }: { readonly result: ResultOdds | undefined }): ReactElement {
  const [low, high] = result?.interval.map(percent) ?? [];
  return (
    <svg className="gp-battle-gauge" aria-hidden="true">
      {result && (
        <>
          <rect width={percent(result.share)} height="100%" rx={3} />
          <line x1={low} x2={high} y1="50%" y2="50%" />
          <line x1={low} x2={low} y1="-20%" y2="120%" />
          <line x1={high} x2={high} y1="-20%" y2="120%" />
        </>
      )}
    </svg>
  );
}

/** Its own component, so that progress renders nothing else. */
export function OddsPanel({ engine, options, battles, seed, onOdds, onWatch, labels }: OddsPanelProps): ReactElement {
  const setup = useSteady({ options, battles, seed });
  const report = useStableCallback(onOdds ?? (() => {}));
  const question = useMemo(() => ({ engine, setup }), [engine, setup]);
  const { answer: odds, failure } = useAnswer(question, async (asked, { signal }, show: (odds: BattleOdds) => void) => {
    const all = await battleOdds(asked.engine, { ...asked.setup, signal, onProgress: show });
    if (!signal.aborted) report(all);
    return all;
  });
  if (failure !== undefined) return <Notice labels={labels} fault={failure} />;
  const isDone = !!odds && odds.played === odds.battles;
  const known = odds?.played ? odds : undefined;
  const results = [
    ["A", labels.won(labels.team("A")), known?.winsA],
    ["B", labels.won(labels.team("B")), known?.winsB],
    ["draw", labels.draw, known?.draws],
  ] as const;
  const shares = roundShares(results.map(([, , result]) => result?.share ?? 0));
  const shareAt = (index: number): string => labels.share(shares[index] as number);

  return (
    <div className="gp-battle-odds">
      <p className="gp-title">{labels.odds}</p>
      <ul aria-label={labels.odds} aria-busy={!isDone}>
        {results.map(([team, name, result], index) => {
          const example = result?.seed ?? null;
          return (
            <li key={team} className="gp-side" data-team={team} data-side={team === "draw" ? undefined : sideOf(team)}>
              <span>
                {name} <b>{result && shareAt(index)}</b>{" "}
                <small className="gp-muted">{result && labels.interval(result.interval)}</small>
              </span>
              <Gauge result={result} />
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
      <p className="gp-battle-small gp-muted">{odds && labels.progress(odds)}</p>
      <p role="status" className="gp-unseen">
        {isDone && results.map(([, name], index) => `${name} ${shareAt(index)}. `)}
      </p>
    </div>
  );
}
