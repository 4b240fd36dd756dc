"use client";

import { definePart, type Part } from "../../../board/define-part.tsx";
import { DirectionPad } from "../../../grid/DirectionPad.tsx";
import padSheet from "../../../grid/pad.css.generated.ts";
import { Button } from "../../../parts/Button.tsx";
import { context, useBoard } from "../context.ts";
import { MOVES } from "../use-steering.ts";
import { useView } from "../view.tsx";

/** The buttons that steer a gatherer, and Give up. It is empty for a user who only watches. */
export const Pad: Part = definePart({ context, name: "Pad", sheets: [padSheet] }, function Pad({ children, ...props }) {
  const { outcome, canAct, playAs, hasControls, labels } = useBoard();
  const { steering } = useView();
  return (
    <div {...props}>
      {playAs.length > 0 && hasControls && (
        <DirectionPad layout={MOVES} labels={labels} onMove={steering.steer} disabled={!!outcome}>
          <Button command="give-up" label={labels.giveUp} disabled={!canAct} onClick={steering.giveUp} />
        </DirectionPad>
      )}
      {children}
    </div>
  );
});
