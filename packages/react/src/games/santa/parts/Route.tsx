"use client";

import { definePart, type Part } from "../../../board/define-part.tsx";
import { context, useBoard } from "../context.ts";
import { useView } from "../view.tsx";
import panelSheet from "./panel.css.generated.ts";

/** Santa's whole route, in words. It is empty until the game is over. */
export const Route: Part = definePart(
  { context, name: "Route", sheets: [panelSheet] },
  function Route({ children, ...props }) {
    const { state, outcome, labels } = useBoard();
    const { showRoute = true } = useView();
    return (
      <div {...props}>
        {showRoute && outcome && state.route && <p>{labels.route(state.route)}</p>}
        {children}
      </div>
    );
  },
);
