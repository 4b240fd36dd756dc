"use client";

import { definePart, type Part, type PartProps } from "../../../board/define-part.tsx";
import type { Cell } from "../../../grid/geometry.ts";
import { Button } from "../../../parts/Button.tsx";
import controlsSheet from "../../../parts/controls.css.generated.ts";
import { type ControlsProps, MatchButtons, needsPlayback } from "../../../parts/MatchButtons.tsx";
import { context, useBoard } from "../context.ts";
import { useView } from "../view.tsx";

const FENCE_ICONS = { h: "M3 10h18v4H3z", v: "M10 3h4v18h-4z" };
const PATHS_ICON = "M5 20v-8h12V4m-4 4 4-4 4 4";
const FLIP_ICON = "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4";

/** The buttons that pick up a fence, show the paths and flip the board, and those of the match. */
export const Controls: Part<ControlsProps> = definePart(
  { context, name: "Controls", sheets: [controlsSheet] },
  function Controls({ showMatchButtons = true, children, ...props }: PartProps<ControlsProps>) {
    const board = useBoard();
    const { state, canAct, playAs, match, labels } = board;
    const { layout, held, hold, hasPaths, togglePaths, flip, focusGrid } = useView();

    function pickUp(orientation: string): void {
      const cell = layout.cellOf(held ?? (state.pawns[state.turn - 1] as string)) as Cell;
      hold(held?.endsWith(orientation) ? undefined : layout.fenceAt(cell, orientation));
      focusGrid();
    }

    if (!board.hasControls) return <div {...props}>{children}</div>;
    return (
      <div {...props}>
        {playAs.length > 0 &&
          (["h", "v"] as const).map((orientation) => (
            <Button
              key={orientation}
              command={orientation}
              label={labels.fence(orientation, state.rules)}
              icon={FENCE_ICONS[orientation]}
              pressed={!!held?.endsWith(orientation)}
              disabled={!canAct}
              onClick={() => pickUp(orientation)}
            />
          ))}
        <Button command="paths" label={labels.paths} icon={PATHS_ICON} pressed={hasPaths} onClick={togglePaths} />
        <Button command="flip" label={labels.flip} icon={FLIP_ICON} onClick={flip} />
        {match && showMatchButtons && <MatchButtons match={match} labels={labels} hasPlayback={needsPlayback(board)} />}
        {children}
      </div>
    );
  },
);
