"use client";

import { definePart, type Part, type PartProps } from "../../../board/define-part.tsx";
import { Button } from "../../../parts/Button.tsx";
import controlsSheet from "../../../parts/controls.css.generated.ts";
import { type ControlsProps, MatchButtons, needsPlayback } from "../../../parts/MatchButtons.tsx";
import { context, useBoard } from "../context.ts";
import { useView } from "../view.tsx";

const PATHS_ICON = "M5 20v-8h12V4m-4 4 4-4 4 4";
const FLIP_ICON = "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4";

/** The buttons that show the paths and flip the board, and those of the match. */
export const Controls: Part<ControlsProps> = definePart(
  { context, name: "Controls", sheets: [controlsSheet] },
  function Controls({ showMatchButtons = true, children, ...props }: PartProps<ControlsProps>) {
    const board = useBoard();
    const { playAs, match, labels } = board;
    const { hasPaths, togglePaths, flip } = useView();

    if (!board.hasControls) return <div {...props}>{children}</div>;
    return (
      <div {...props}>
        <Button command="paths" label={labels.paths} icon={PATHS_ICON} pressed={hasPaths} onClick={togglePaths} />
        <Button command="flip" label={labels.flip} icon={FLIP_ICON} onClick={flip} />
        {match && showMatchButtons && (
          <MatchButtons
            match={match}
            labels={labels}
            hasPlayback={needsPlayback(board)}
            playsItself={playAs.length === 0}
          />
        )}
        {children}
      </div>
    );
  },
);
