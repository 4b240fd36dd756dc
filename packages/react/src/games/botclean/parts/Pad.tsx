"use client";

import { definePart, type Part } from "../../../board/define-part.tsx";
import { useStableCallback } from "../../../board/use-stable-callback.ts";
import { DirectionPad } from "../../../grid/DirectionPad.tsx";
import padSheet from "../../../grid/pad.css.generated.ts";
import { isSame } from "../../../picture/is-same.ts";
import { context, useBoard } from "../context.ts";
import { MOVES, useDrive } from "../use-drive.ts";

/** The five buttons that drive the robot. It is empty for a user who only watches. */
export const Pad: Part = definePart({ context, name: "Pad", sheets: [padSheet] }, function Pad({ children, ...props }) {
  const { state, outcome, playAs, hasControls, labels } = useBoard();
  const onMove = useStableCallback(useDrive());
  const isOnDirt = state.dirt.some((cell) => isSame(cell, state.bot));
  return (
    <div {...props}>
      {playAs.length > 0 && hasControls && (
        <DirectionPad layout={MOVES} labels={labels} onMove={onMove} disabled={!!outcome} isCentreDue={isOnDirt} />
      )}
      {children}
    </div>
  );
});
