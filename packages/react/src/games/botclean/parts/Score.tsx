"use client";

import { definePart, type Part } from "../../../board/define-part.tsx";
import { context, useBoard } from "../context.ts";
import { figuresOf } from "../figures.ts";
import panelSheet from "./panel.css.generated.ts";

/** Moves left, cells cleaned and the score. */
export const Score: Part = definePart(
  { context, name: "Score", sheets: [panelSheet] },
  function Score({ children, ...props }) {
    const { state, engine, labels } = useBoard();
    const figures = figuresOf(state, engine);
    return (
      <div {...props}>
        <dl className="gp-botclean-figures">
          {(["movesLeft", "cleaned", "score"] as const).map((name) => (
            <div key={name}>
              <dt className="gp-muted">{labels[name]}</dt>
              <dd data-figure={name} data-value={figures[name]}>
                {labels.amount(figures[name])}
              </dd>
            </div>
          ))}
        </dl>
        {children}
      </div>
    );
  },
);
