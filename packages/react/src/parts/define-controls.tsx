import type { Context } from "react";
import { type BoardContext, useRootContext } from "../board/context.ts";
import { definePart, type Part, type PartProps } from "../board/define-part.tsx";
import type { CommonLabels } from "../board/labels.ts";
import controlsSheet from "./controls.css.generated.ts";
import { type ControlsProps, MatchButtons, needsPlayback } from "./MatchButtons.tsx";

/** The `Controls` of a game that has no buttons but those of its match. */
export function defineControls<Options, State, Action, Event, Labels extends CommonLabels>(
  context: Context<BoardContext<Options, State, Action, Event, Labels> | null>,
): Part<ControlsProps> {
  return definePart(
    { context, name: "Controls", sheets: [controlsSheet] },
    // biome-ignore lint/correctness/noComponentHookFactories: each game calls this once, as its module loads
    function Controls({ showMatchButtons = true, children, ...props }: PartProps<ControlsProps>) {
      const board = useRootContext(context);
      const { match, labels, hasControls } = board;
      return (
        <div {...props}>
          {match && hasControls && showMatchButtons && (
            <MatchButtons
              match={match}
              labels={labels}
              hasPlayback={needsPlayback(board)}
              playsItself={board.playAs.length === 0}
            />
          )}
          {children}
        </div>
      );
    },
  );
}
