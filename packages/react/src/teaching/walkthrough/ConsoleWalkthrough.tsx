"use client";

import { type ComponentType, type ReactElement, useMemo, useState } from "react";
import { attempt } from "../../board/attempt.ts";
import { Card, presetClass } from "../../board/Card.tsx";
import { Frame } from "../../board/Frame.tsx";
import { Notice } from "../../board/Notice.tsx";
import type { FullProps } from "../../board/props.ts";
import { resolveLabels } from "../../board/resolve-labels.ts";
import { Stepper } from "../../parts/stepper/Stepper.tsx";
import { stepKeys } from "../../parts/stepper/steps.ts";
import { Style } from "../../styles/Style.tsx";
import { BoardPane } from "./BoardPane.tsx";
import { VerdictBadge } from "./Cell.tsx";
import { Console, progressAt } from "./Console.tsx";
import cellsSheet from "./cells.css.generated.ts";
import { type WalkthroughLabels, walkthroughLabels } from "./labels.ts";
import type { ConsoleWalkthroughProps, WalkthroughBoardProps } from "./props.ts";
import { linesOf, runWalkthrough } from "./run.ts";
import type { CellResult, WalkthroughResult, WalkthroughStep } from "./types.ts";
import { type Badge, badgeOf } from "./verdict.ts";
import walkthroughSheet from "./walkthrough.css.generated.ts";

const READING_MS = 2000;

function summaryOf(results: readonly CellResult[], labels: WalkthroughLabels): Badge {
  const cells = results.filter(({ cell, verdict }) => cell.in || verdict !== "matches");
  const corrected = cells.filter(({ verdict }) => verdict === "corrected").length;
  const matching = cells.filter(({ verdict }) => verdict === "matches").length + corrected;
  const verdict = matching === cells.length ? "matches" : "differs";
  return { verdict, text: labels.summary(matching, cells.length, corrected) };
}

/** What a screen reader says of a step: where it is, its Python, its new output and the verdict. */
function announce({ cells, steps }: WalkthroughResult<unknown>, step: number, labels: WalkthroughLabels): string {
  const result = cells[(steps[step] as WalkthroughStep<unknown>).cell] as CellResult;
  const { earlier, lines } = progressAt(steps, step);
  const parts = [
    labels.position(step + 1, steps.length),
    earlier === 0 && (result.cell.in ?? labels.setUp),
    ...linesOf(result.prints).slice(earlier, lines),
    lines === undefined && (result.error ?? result.returns),
    badgeOf(result, labels, lines)?.text,
  ];
  return parts.filter(Boolean).join("\n");
}

interface WalkProps<State, Given, BoardProps> {
  readonly props: FullProps<ConsoleWalkthroughProps<State, Given, BoardProps>>;
  readonly result: WalkthroughResult<State>;
  readonly labels: WalkthroughLabels;
}

function Walk<State, Given, BoardProps>({ props, result, labels }: WalkProps<State, Given, BoardProps>): ReactElement {
  const { title, description, board, engine, given, source, rulings, theme, nonce } = props;
  const steps = result.steps.length;
  const clamp = (step: number): number => Math.max(0, Math.min(Math.trunc(step) || 0, steps - 1));
  const [chosen, setChosen] = useState<number>();
  const step = clamp(chosen ?? props.defaultStep ?? 0);
  const { state } = result.steps[step] as WalkthroughStep<State>;

  function goTo(next: number): void {
    if (clamp(next) === step) return;
    setChosen(clamp(next));
    props.onStep?.(clamp(next));
  }

  const walk = { step, last: steps - 1, onStep: goTo };
  return (
    <div className="gp-walk" data-has-board={!!board}>
      <div className="gp-walk-title">
        {title && <h2>{title}</h2>}
        <VerdictBadge {...summaryOf(result.cells, labels)} />
        {description && <p className="gp-muted">{description}</p>}
      </div>
      <div className="gp-walk-cells">
        <Stepper
          {...walk}
          position={labels.position(step + 1, steps)}
          labels={labels}
          stepMs={READING_MS}
          isForReading
        />
        <Console {...{ result, step, given, source, rulings, labels, goTo }} onKeyDown={stepKeys(walk)} />
      </div>
      {board && (
        <BoardPane
          Board={board as ComponentType<WalkthroughBoardProps<State>>}
          boardProps={{ ...(nonce && { nonce }), ...(theme && { theme }), ...props.boardProps }}
          playProps={{ ...(nonce && { nonce }), ...(theme && { theme }), ...props.playProps }}
          canPlayOn={state !== undefined && !!engine && engine.toAct(state) !== null}
          state={state}
          step={step}
          labels={labels}
        />
      )}
      <div role="status" className="gp-unseen">
        {chosen !== undefined && announce(result, step, labels)}
      </div>
    </div>
  );
}

/**
 * Steps through a console example: each cell's Python, the TypeScript that runs in its place, the live output,
 * whether that matches the handout, and the board at that moment. `--gridplay-code-font` sets the code's font.
 */
export function ConsoleWalkthrough<State, Given = undefined, BoardProps = WalkthroughBoardProps<State>>(
  props: FullProps<ConsoleWalkthroughProps<State, Given, BoardProps>>,
): ReactElement {
  const { cells, run, source, given, pauseAfter, title, labels: givenLabels, className, ...others } = props;
  const { description, rulings, board, boardProps, engine, playProps, defaultStep, onStep, ...frameProps } = others;
  const labels = resolveLabels(walkthroughLabels, givenLabels);
  const result = useMemo(
    () => attempt(() => runWalkthrough({ cells, run, source, given, pauseAfter })),
    [cells, run, source, given, pauseAfter],
  );
  return (
    <Frame {...frameProps} name="walkthrough" label={title ?? labels.walkthrough} className={presetClass(className)}>
      {"fault" in result ? (
        <Notice labels={labels} fault={result.fault} />
      ) : (
        <Card className="gp-walk-frame" sheet={walkthroughSheet}>
          <Walk key={source} props={props} result={result.value} labels={labels} />
          <Style {...cellsSheet} />
        </Card>
      )}
    </Frame>
  );
}
