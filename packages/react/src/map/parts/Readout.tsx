"use client";

import { definePart, type Part } from "../../board/define-part.tsx";
import { nameOf, squareOf } from "../explorer/Cells.tsx";
import { useHovered } from "../explorer/hover.tsx";
import { context, useView } from "../view.tsx";
import readoutSheet from "./readout.css.generated.ts";

/** What the cell under the pointer or the cursor holds. */
export const Readout: Part = definePart(
  { context, name: "Readout", sheets: [readoutSheet] },
  function Readout({ children, ...props }) {
    const { scene, cursor, labels } = useView();
    const cell = useHovered(scene) ?? cursor;
    return (
      <div {...props} data-cell={squareOf(scene, cell)}>
        <p>{nameOf(scene, cell, labels)}</p>
        {children}
      </div>
    );
  },
);
