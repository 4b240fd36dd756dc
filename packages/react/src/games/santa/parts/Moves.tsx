"use client";

import { definePart, type Part } from "../../../board/define-part.tsx";
import { context, useBoard } from "../context.ts";
import panelSheet from "./panel.css.generated.ts";

const MOST_MOVES = 6;

/** The latest events, the last in bold. They are public, so every viewer gets the same list. */
export const Moves: Part = definePart(
  { context, name: "Moves", className: "gp-santa-moves", sheets: [panelSheet] },
  function Moves({ children, ...props }) {
    const { state, labels } = useBoard();
    const first = Math.max(0, state.log.length - MOST_MOVES);
    return (
      <div {...props}>
        {state.log.some(({ type }) => type !== "turn") && (
          <ol aria-label={labels.moves}>
            {[...state.log.slice(first).entries()].map(([index, event]) => (
              <li key={first + index} data-event={event.type}>
                {labels.event(event, state)}
              </li>
            ))}
          </ol>
        )}
        {children}
      </div>
    );
  },
);
