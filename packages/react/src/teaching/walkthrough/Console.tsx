import { type KeyboardEventHandler, type ReactElement, useEffect, useRef } from "react";
import { Cell, type Progress } from "./Cell.tsx";
import { highlight } from "./highlight.tsx";
import type { WalkthroughLabels } from "./labels.ts";
import type { ConsoleWalkthroughProps } from "./props.ts";
import { Section } from "./Section.tsx";
import type { WalkthroughResult, WalkthroughStep } from "./types.ts";

interface ConsoleProps extends Pick<ConsoleWalkthroughProps<unknown, unknown>, "given" | "source" | "rulings"> {
  readonly result: WalkthroughResult<unknown>;
  readonly step: number;
  readonly labels: WalkthroughLabels;
  readonly goTo: (step: number) => void;
  readonly onKeyDown: KeyboardEventHandler;
}

// Enough to show a line of the cells before and after the current one.
const NEIGHBOUR_PX = 72;
const MARGIN_PX = 8;

export function progressAt(steps: readonly WalkthroughStep<unknown>[], step: number): Progress {
  const { cell, lines } = steps[step] as WalkthroughStep<unknown>;
  const before = steps[step - 1];
  return {
    earlier: before?.cell === cell ? before.lines : 0,
    lines: steps[step + 1]?.cell === cell ? lines : undefined,
  };
}

function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{ ${fields(value).join(", ")} }`;
}

function fields(value: object): string[] {
  return Object.entries(value).map(([name, each]) => `${name}: ${spell(each)}`);
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function reveal(list: HTMLElement): void {
  const cell = list.querySelector<HTMLElement>("[aria-current]");
  if (!cell) return;
  const toShowEnd = cell.offsetTop + cell.offsetHeight - list.clientHeight;
  const withNeighbours = Math.min(Math.max(list.scrollTop, toShowEnd + NEIGHBOUR_PX), cell.offsetTop - NEIGHBOUR_PX);
  // A cell that is too tall for the list is shown from its start.
  list.scrollTop = Math.min(Math.max(withNeighbours, toShowEnd + MARGIN_PX), cell.offsetTop - MARGIN_PX);
}

/** What was given, every cell, and the file that they come from. */
export function Console({ result, step, given, source, rulings, labels, goTo, onKeyDown }: ConsoleProps): ReactElement {
  const { cells, steps } = result;
  const current = (steps[step] as WalkthroughStep<unknown>).cell;
  const list = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step has its own place to show
  useEffect(() => {
    if (list.current) reveal(list.current);
  }, [step]);

  const isRecord = typeof given === "object" && given !== null && !Array.isArray(given);
  let count = 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms
    <div
      ref={list}
      className="gp-walk-console"
      role="group"
      aria-label={labels.console}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the keys that step
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {given !== undefined && (
        <dl className="gp-walk-parts gp-walk-given">
          <Section heading={labels.given}>{highlight(isRecord ? fields(given).join("\n") : spell(given))}</Section>
        </dl>
      )}
      <ol>
        {cells.map((each, index) => {
          if (each.cell.in) count++;
          const first = steps.findIndex(({ cell }) => cell === index);
          return (
            <Cell
              // biome-ignore lint/suspicious/noArrayIndexKey: cells repeat, and never move
              key={index}
              result={each}
              heading={each.cell.in ? labels.cell(each.cell.n ?? count) : labels.setUp}
              when={index === current ? progressAt(steps, step) : index < current ? "past" : "future"}
              rulings={rulings}
              labels={labels}
              onChoose={() => goTo(first < 0 ? steps.length - 1 : first)}
            />
          );
        })}
      </ol>
      <details className="gp-walk-file">
        <summary>{labels.wholeFile}</summary>
        <pre>{highlight(source.trim())}</pre>
      </details>
    </div>
  );
}
