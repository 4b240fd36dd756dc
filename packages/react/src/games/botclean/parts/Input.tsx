"use client";

import { formatInput } from "gridplay/engines/botclean";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { Style } from "../../../styles/Style.tsx";
import { variablesSheet } from "../../../styles/sheet.ts";
import { context, useBoard } from "../context.ts";
import panelSheet from "./panel.css.generated.ts";

/** The text that a bot's program reads at this move. */
export const Input: Part = definePart(
  { context, name: "Input", className: "gp-botclean-input", sheets: [panelSheet] },
  function Input({ children, ...props }) {
    const { state, labels } = useBoard();
    const size = variablesSheet({ letters: Math.max(state.height, state.width) });
    return (
      <>
        <div {...props}>
          <figure data-variables={size.id}>
            <figcaption className="gp-muted">{labels.input}</figcaption>
            <pre>{formatInput(state)}</pre>
          </figure>
          {children}
        </div>
        <Style {...size} />
      </>
    );
  },
);
