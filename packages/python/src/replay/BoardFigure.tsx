import type { ReactElement } from "react";
import type { GameView } from "../game-view.ts";
import type { Step } from "../runner/jobs.ts";

export interface BoardFigureProps {
  readonly Board: GameView["Board"];
  readonly steps: readonly Step[];
  readonly at: number;
  /** Takes the moves that the user tries on the board. */
  readonly onAction?: (action: string) => void;
}

/** The board at a step. A step with no board of its own keeps the one before it. */
export function BoardFigure({ Board, steps, at, onAction }: BoardFigureProps): ReactElement {
  const picture = steps.findLast(({ state }, index) => state && index <= at);
  return (
    <figure>
      <div className="gp-py-board">
        {picture ? (
          <Board state={picture.state} annotations={picture.annotations} onAction={onAction} />
        ) : (
          <p className="gp-muted">There is nothing on the board yet.</p>
        )}
      </div>
      <figcaption>{picture?.caption}</figcaption>
    </figure>
  );
}
