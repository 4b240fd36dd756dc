"use client";

import { compareBots } from "gridplay/engines";
import { type ReactElement, useState } from "react";
import { Boundary } from "../../board/Boundary.tsx";
import { Card, presetClass } from "../../board/Card.tsx";
import { Frame } from "../../board/Frame.tsx";
import type { FullProps } from "../../board/props.ts";
import { resolveLabels } from "../../board/resolve-labels.ts";
import { useAnswer } from "../../board/use-answer.ts";
import { useStableCallback } from "../../board/use-stable-callback.ts";
import { Button } from "../../parts/Button.tsx";
import compareSheet from "./compare.css.generated.ts";
import { compareLabels, outcomeLabels } from "./labels.ts";
import type { CompareProps, ContestProps } from "./props.ts";
import { Results } from "./Results.tsx";

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** What tells one comparison from another. Functions drop out of JSON, so inline ones restart nothing. */
function identityOf({ engine, bots, seat, options, seeds, games, maxSteps }: ContestProps["setup"]): string {
  return JSON.stringify([engine.id, Object.entries(bots ?? {}), seat, options, seeds, games, maxSteps], withSortedKeys);
}

/** One comparison, from its Run button to its results. Another needs another `key`. */
function Contest({ setup, labels }: ContestProps): ReactElement {
  const { engine, board, viewer, delayMs, autoRun = true, onResult, nonce, ...games } = setup;
  const [isWanted, setWanted] = useState(autoRun);
  const [done, setDone] = useState(0);
  const total = (games.seeds?.length ?? games.games ?? 100) * Object.keys(games.bots ?? {}).length;
  const report = useStableCallback(onResult ?? (() => {}));
  const { answer: result, failure } = useAnswer(isWanted, async (_, { signal }) => {
    const comparison = await compareBots(engine, { ...games, signal, onProgress: (count) => setDone(count) });
    if (!signal.aborted) report(comparison);
    return comparison;
  });

  function toggle(): void {
    setWanted(!isWanted);
    setDone(0);
  }

  return (
    <div className="gp-compare">
      <div className="gp-row gp-compare-head">
        <p className="gp-title">{labels.measure}</p>
        {result && <p className="gp-muted">{labels.games(result.seeds.length)}</p>}
      </div>
      {!result && failure === undefined && (
        <div className="gp-row gp-compare-progress">
          <Button
            command={isWanted ? "stop" : "run"}
            label={isWanted ? labels.stop : labels.run}
            primary={!isWanted}
            onClick={toggle}
          />
          {isWanted && <progress aria-label={labels.compare} value={done} max={total} />}
          {isWanted && <p className="gp-muted">{labels.progress(done, total)}</p>}
        </div>
      )}
      {failure !== undefined && (
        <p role="alert" className="gp-alert">
          {labels.failed(failure)}
        </p>
      )}
      {result && <Results setup={setup} bots={result.bots} labels={labels} />}
      <p role="status" className="gp-unseen">
        {result?.bots.map(({ name, mean }) => labels.summary(name, labels.mean(mean))).join(" ")}
      </p>
    </div>
  );
}

/**
 * Plays bots on the same seeds, plots how each did, and replays any of the games on the game's board.
 * Each histogram is one tab stop: the arrows, Home and End go from bar to bar, and Enter chooses.
 */
export function Compare<Options, State, Action, Event>(
  props: FullProps<CompareProps<Options, State, Action, Event>>,
): ReactElement {
  const { engine, bots, seat, seats, options, seeds, games, maxSteps, measure, ...others } = props;
  const { board, viewer, delayMs, autoRun, onResult, labels: given, className, ...frameProps } = others;
  const contest = { engine, bots, seat, seats, options, seeds, games, maxSteps, measure };
  const setup = { ...contest, board, viewer, delayMs, autoRun, onResult, nonce: props.nonce } as ContestProps["setup"];
  const isWonOrLost = !measure && !engine.score;
  const labels = resolveLabels({ ...compareLabels, ...(isWonOrLost && outcomeLabels) }, given);
  return (
    <Frame {...frameProps} name="compare" label={labels.compare} className={presetClass(className)}>
      <Boundary labels={{ invalid: labels.failed }}>
        <Card className="gp-scroll" sheet={compareSheet}>
          <Contest key={identityOf(setup)} setup={setup} labels={labels} />
        </Card>
      </Boundary>
    </Frame>
  );
}
