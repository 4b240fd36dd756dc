"use client";

import { useMemo } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { useStableCallback } from "../../../board/use-stable-callback.ts";
import { DirectionPad } from "../../../grid/DirectionPad.tsx";
import padSheet from "../../../grid/pad.css.generated.ts";
import { context, useBoard } from "../context.ts";
import { MOVES } from "../use-steering.ts";
import { useView } from "../view.tsx";

/** The buttons that steer a gatherer, and Give up. It is empty for a user who only watches. */
export const Pad: Part = definePart({ context, name: "Pad", sheets: [padSheet] }, function Pad({ children, ...props }) {
  const { outcome, canAct, playAs, hasControls, labels } = useBoard();
  const { steering } = useView();
  const steer = useStableCallback(steering.steer);
  const giveUp = useStableCallback(steering.giveUp);
  const corner = useMemo(
    () => ({ command: "give-up", label: labels.giveUp, disabled: !canAct, onClick: giveUp }),
    [labels, canAct, giveUp],
  );
  return (
    <div {...props}>
      {playAs.length > 0 && hasControls && (
        <DirectionPad layout={MOVES} labels={labels} onMove={steer} disabled={!!outcome} corner={corner} />
      )}
      {children}
    </div>
  );
});
