import type { ReactElement } from "react";
import type { Recording } from "#check";
import { type Frame, nameOf, stackAt } from "./moments.ts";
import { textOf, typeOf } from "./values.ts";

interface CallStackProps {
  readonly recording: Recording;
  readonly at: number;
  readonly onStep: (step: number) => void;
}

// A search may be hundreds of calls deep. Its first call and its last ones tell where it is.
const INNERMOST_SHOWN = 3;

function signatureOf({ moments, values }: Recording, { call, latest }: Frame): string {
  const given = moments[latest]?.variables.filter(([name]) => name !== "self" && call.parameters.includes(name));
  const texts = given?.map(
    ([name, id]) => `${name}=${textOf(values, id, typeOf(values, id) === "tuple" ? 12 : 0)}`,
  ) ?? ["…"];
  return call.name === "<module>" ? nameOf(call) : `${call.name}(${texts.join(", ")})`;
}

/** The calls that are running, the outermost first. A caller leads back to the step at which it made its call. */
export function CallStack({ recording, at, onStep }: CallStackProps): ReactElement {
  const frames = stackAt(recording, at).reverse();
  const hidden = Math.max(0, frames.length - 1 - INNERMOST_SHOWN);
  return (
    <ol aria-label="Call stack" className="gp-py-stack">
      {frames.map((frame, depth) => {
        if (depth > 0 && depth < hidden) return null;
        const isCaller = frame.latest !== at;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a frame is known by its depth
          <li key={depth} aria-current={!isCaller}>
            {depth > 0 && depth === hidden ? (
              <span className="gp-muted">{hidden} more</span>
            ) : (
              <button
                type="button"
                aria-disabled={!isCaller || frame.latest < 0}
                onClick={() => frame.latest >= 0 && onStep(frame.latest)}
              >
                <code>{signatureOf(recording, frame)}</code>
                <span className="gp-muted">line {frame.line}</span>
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
