"use client";

import type { Seat } from "gridplay/engines";
import type { CreateWorker } from "gridplay/engines/quoridor";
import { useState } from "react";
import { definePart, type Part, type PartProps } from "../../../board/define-part.tsx";
import { gameOf } from "../../../board/match-controls.ts";
import type { FullProps } from "../../../board/props.ts";
import { resolveLabels } from "../../../board/resolve-labels.ts";
import { useSteady } from "../../../board/use-steady.ts";
import { hasEnded } from "../../../match/history.ts";
import { Button } from "../../../parts/Button.tsx";
import { context, useBoard } from "../context.ts";
import { type ReviewLabels, reviewLabels } from "../review/labels.ts";
import { Panel } from "../review/Panel.tsx";
import reviewSheet from "../review/review.css.generated.ts";
import { type QuoridorRecord, useReview } from "../review/use-review.ts";
import { useSinglePress } from "../review/use-single-press.ts";

/** The props of `Quoridor.Review`. */
export interface ReviewProps {
  /** Whether it starts without its button being pressed. By default it does once the game is over. The user can switch it. */
  readonly open?: boolean;
  /**
   * Whose review it is. It opens on that seat's first marked move, and Try again plays that side. By default the user's
   * seat, if the user has just one, or else the only one with no bot.
   */
  readonly reader?: Seat;
  /** Positions to search for a move, as for `reviewGame`. */
  readonly nodes?: number;
  /** Milliseconds for a move, in place of `nodes`. */
  readonly timeMs?: number;
  /** For pages whose content security policy forbids `blob:` workers, as for `reviewGame`. */
  readonly createWorker?: CreateWorker;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<ReviewLabels>;
}

/**
 * Reviews the game of its `Root`: a graph of the winning chances that is also the navigation, marks in `Moves`, the better
 * move on `Board`, and a try from any move against the computer. It is empty unless a match of two players has a move.
 * If the loser went from 45% or more down to 20% with no mistake or blunder, it says between which moves the game turned.
 */
export const Review: Part<FullProps<ReviewProps>> = definePart(
  { context, name: "Review", sheets: [reviewSheet] },
  function Review({
    open,
    reader,
    nodes,
    timeMs,
    createWorker,
    labels: given,
    children,
    ...props
  }: PartProps<FullProps<ReviewProps>>) {
    const { match, state, playAs } = useBoard();
    const labels = resolveLabels(reviewLabels, given);
    const shown = match && gameOf(match);
    const game = shown?.length && state.pawns.length === 2 ? shown : undefined;
    const record = useSteady(game?.record(game.length));
    // The user's choice holds for one game, and until the app says otherwise.
    const [choice, choose] = useState<{
      readonly record?: QuoridorRecord;
      readonly open?: boolean;
      readonly isOpen: boolean;
    }>();
    const chosen = choice?.record === record && choice?.open === open ? choice?.isOpen : undefined;
    const isOpen = !!game && !!record && (chosen ?? open ?? hasEnded(game));
    const thinking = { nodes, timeMs, createWorker };
    const run = useReview(record, isOpen, thinking);
    const onClickCapture = useSinglePress();
    const { status } = run;
    const people = playAs.length === 1 ? playAs : [1, 2].filter((seat) => game?.isPerson(seat));
    const onlySeat = people.length === 1 ? people[0] : undefined;

    function toggle(): void {
      // An earlier position that was left on the board would look like a game in play.
      if (isOpen && game && (match?.sideLine || game.step < game.latest)) match?.backToGame();
      choose({ record, open, isOpen: !isOpen });
    }

    function heading(): string {
      if (match?.sideLine) return labels.trying;
      if (status === "stopped") return labels.stopped;
      return status === "running" ? labels.progress(Math.floor(100 * run.progress)) : labels.review;
    }

    const facts = isOpen && { "data-status": status, "data-trying": !!match?.sideLine || undefined };
    return (
      <div {...props} {...facts} data-open={isOpen || undefined}>
        {game && (
          <div className="gp-review-body" onClickCapture={onClickCapture}>
            <div className="gp-review-head">
              {isOpen && <b>{heading()}</b>}
              {isOpen && (status === "stopped" || status === "failed") && (
                <Button command="restart-review" label={labels.restart} onClick={run.restart} />
              )}
              {/* One element throughout, so that the keyboard's focus stays on it. */}
              {isOpen && status === "running" ? (
                <Button command="stop-review" label={labels.stop} onClick={run.stop} />
              ) : (
                <Button
                  command={isOpen ? "close-review" : "review"}
                  label={isOpen ? labels.close : labels.open}
                  primary={!isOpen}
                  onClick={toggle}
                />
              )}
            </div>
            {isOpen && run.failure && (
              <p className="gp-alert" role="alert">
                {labels.failed(run.failure)}
              </p>
            )}
            {isOpen && match && record && !run.failure && (
              <Panel
                match={match}
                record={record}
                run={run}
                thinking={thinking}
                reader={reader ?? onlySeat}
                labels={labels}
                takesFocus={!!chosen}
              />
            )}
          </div>
        )}
        {children}
      </div>
    );
  },
);
