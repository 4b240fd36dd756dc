"use client";

import type { ReactElement } from "react";
import { Frame } from "../../board/Frame.tsx";
import { button } from "../../board/parts.tsx";
import { type CompareLabels, compareLabels, outcomeLabels } from "./labels.ts";
import type { CompareProps } from "./props.ts";
import { Results } from "./Results.tsx";
import { compareCss } from "./styles.ts";
import { identityOf, useComparison } from "./use-comparison.ts";

interface CardProps<Options, State, Action, Event> {
  readonly setup: CompareProps<Options, State, Action, Event>;
  readonly labels: CompareLabels;
}

function Card<Options, State, Action, Event>({
  setup,
  labels,
}: CardProps<Options, State, Action, Event>): ReactElement {
  const [phase, setWanted] = useComparison(setup);
  const result = phase.is === "done" ? phase.result : undefined;
  const progress = phase.is === "running" ? phase : undefined;
  return (
    <div className="gp-card gp-compare" data-phase={phase.is}>
      <div className="gp-row gp-compare-head">
        <p className="gp-title">{labels.measure}</p>
        {result && <p className="gp-muted">{labels.games(result.seeds.length)}</p>}
      </div>
      {(progress || phase.is === "waiting") && (
        <div className="gp-row gp-compare-progress">
          {button(progress ? "stop" : "run", progress ? labels.stop : labels.run, () => setWanted(!progress), {
            primary: !progress,
          })}
          {progress && <progress aria-label={labels.compare} value={progress.done} max={progress.total} />}
          {progress && <p className="gp-muted">{labels.progress(progress.done, progress.total)}</p>}
        </div>
      )}
      {phase.is === "failed" && (
        <p role="alert" className="gp-alert">
          {labels.failed(phase.cause)}
        </p>
      )}
      {result && <Results setup={setup} result={result} labels={labels} />}
      <p role="status" className="gp-unseen">
        {result?.bots.map(({ name, mean }) => labels.summary(name, labels.mean(mean))).join(" ")}
      </p>
    </div>
  );
}

/** Plays bots on the same seeds, plots how each did, and replays any of the games on the game's board. */
export function Compare<Options, State, Action, Event>(
  props: CompareProps<Options, State, Action, Event>,
): ReactElement {
  const isWonOrLost = !props.measure && !props.engine.score;
  const labels = { ...compareLabels, ...(isWonOrLost && outcomeLabels), ...props.labels };
  return (
    <Frame {...props} name="compare" label={labels.compare} css={compareCss}>
      <Card key={identityOf(props)} setup={props} labels={labels} />
    </Frame>
  );
}
