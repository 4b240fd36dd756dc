import { type ReactElement, useEffect, useId, useRef } from "react";
import { stepKeys } from "#react";
import type { Step } from "../runner/jobs.ts";

interface StepListProps {
  readonly steps: readonly Step[];
  readonly at: number;
  readonly goTo: (step: number) => void;
}

// A game may have thousands of steps. The slider reaches the others.
const REACH = 60;

/** The calls round the current one, each with what it gave. */
export function StepList({ steps, at, goTo }: StepListProps): ReactElement {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const first = Math.max(0, at - REACH);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the current row moves with these
  useEffect(() => {
    const list = box.current;
    if (!list || typeof ResizeObserver === "undefined") return undefined;
    // `scrollIntoView` would move the page too.
    function reveal(): void {
      const row = list?.querySelector<HTMLElement>('[aria-selected="true"]');
      if (!list || !row) return;
      const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
    }
    const observer = new ResizeObserver(reveal);
    observer.observe(list);
    return () => observer.disconnect();
  }, [at, steps]);

  return (
    <div
      ref={box}
      role="listbox"
      aria-label="Calls"
      aria-activedescendant={id + at}
      tabIndex={0}
      className="gp-py-steps"
      onKeyDown={stepKeys({ step: at, last: steps.length - 1, onStep: goTo }, { isList: true })}
    >
      {steps.slice(first, at + REACH).map(({ call, result, problem }, offset) => {
        const index = first + offset;
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list keeps the focus, and takes the keys
          <div
            key={index}
            id={id + index}
            role="option"
            aria-selected={index === at}
            aria-posinset={index + 1}
            aria-setsize={steps.length}
            data-is-wrong={!!problem}
            onClick={() => goTo(index)}
          >
            <code>{call}</code>
            {result && <samp>{result}</samp>}
          </div>
        );
      })}
    </div>
  );
}
