import type { Seat } from "gridplay/engines";
import { quoridorBot } from "gridplay/engines/quoridor";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { gameOf } from "../../../board/match-controls.ts";
import { useSteady } from "../../../board/use-steady.ts";
import { Button } from "../../../parts/Button.tsx";
import { type QuoridorMatch, useBoard } from "../context.ts";
import { useView } from "../view.tsx";
import { Comment, inPercent } from "./Comment.tsx";
import { commentaryOn } from "./commentary.tsx";
import { Graph } from "./Graph.tsx";
import type { ReviewLabels } from "./labels.ts";
import { firstLesson, mistakesAround, slideOf, tallyOf } from "./mistakes.ts";
import { useOpeningStep, useWayBack } from "./use-place.ts";
import type { QuoridorRecord, ReviewRun, Thinking } from "./use-review.ts";
import { useTrial } from "./use-trial.ts";

interface PanelProps {
  readonly match: QuoridorMatch;
  readonly record: QuoridorRecord;
  readonly run: ReviewRun;
  readonly thinking: Thinking;
  readonly reader: Seat | undefined;
  readonly labels: ReviewLabels;
  /** Whether the user has just opened it, so that the arrow keys should work at once. */
  readonly takesFocus: boolean;
}

/** An open review: the graph, the comment on the move that is shown, and the buttons. */
export function Panel({ match, record, run, thinking, reader, labels, takesFocus }: PanelProps): ReactElement {
  const { moves, status } = run;
  const board = useBoard();
  const game = gameOf(match);
  const view = useView();
  const trial = useTrial(match, moves, thinking);
  const { verdict } = labels;
  // As text, since a label written inline is a new function at each render, and each new commentary causes one.
  const verdicts = useSteady(moves.map((move) => verdict(move.verdict)));
  useEffect(() => {
    view.comment(commentaryOn(moves, verdicts));
    return () => view.comment();
  }, [moves, verdicts, view.comment]);

  const winner = record.outcome?.winner ?? game.stateAt(game.length).winner;
  const slide = status === "done" && winner ? slideOf(moves, 3 - winner) : undefined;
  // A review that the app keeps open during play must not take the board away after each move.
  const mayLead = reader && (winner || takesFocus);
  useOpeningStep(match, status === "done", mayLead ? firstLesson(moves, reader, slide) : undefined);

  const step = trial ? Math.min(trial.from + 1, game.length) : game.step;
  const show = useWayBack(match, record, step);
  const { previous } = mistakesAround(moves, step);
  // A review opens at the end of the game, from where the next mistake is the first.
  const { next } = mistakesAround(moves, step < game.length ? step : 0);
  const players = [board.labels.player(1), board.labels.player(2)] as const;

  // As in the move list, where a game that the second player opens has a round of one move.
  const roundOf = (at: number): number => Math.floor((at + game.stateAt(0).turn) / 2);
  const moverOf = (at: number): Seat => game.stateAt(at - 1).turn;

  function nameOf(at: number, action = game.moveAt(at)?.action as string): string {
    return labels.move(roundOf(at), board.labels.player(moverOf(at)), action);
  }

  /** The move that Try again replaces: the one on show or, if that is the other side's, the reader's own beside it. */
  function stepToTry(): number | undefined {
    const isOwn = (at: number): boolean => at >= 1 && at <= game.length && (!reader || moverOf(at) === reader);
    return step > 0 ? [step, step - 1, step + 1].find(isOwn) : undefined;
  }

  function tryAgain(): void {
    const from = trial?.from ?? (stepToTry() as number) - 1;
    const opponent = 3 - game.stateAt(from).turn;
    match.openSideLine({ from, seats: { [opponent]: quoridorBot("strong", { createWorker: thinking.createWorker }) } });
    view.focusGrid();
  }

  function comment(): ReactNode {
    if (trial?.tried)
      return (
        <Comment players={players} name={nameOf(trial.from + 1, trial.tried)} move={trial.rating} labels={labels} />
      );
    if (trial) return <p>{labels.yourTry(board.labels.player(trial.seat), game.moveAt(step)?.action as string)}</p>;
    const move = moves[step - 1];
    // The two ends have nothing to say of a move, and the review opens at one of them.
    const isAtEnd = step === 0 || (step === game.length && !move?.better);
    if (!isAtEnd) return <Comment players={players} name={nameOf(step)} move={move} labels={labels} />;
    return players.map((player, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the seat, and two players may have one name
      <p key={index} className="gp-tally">
        <b>{player}</b> <span>{status === "done" ? labels.tally(tallyOf(moves, index + 1)) : labels.unrated}</span>
      </p>
    ));
  }

  const rated = moves[step - 1];
  return (
    <>
      <Graph
        moves={moves}
        length={game.length}
        step={step}
        label={labels.graph}
        valueText={step ? `${nameOf(step)}, ${rated ? verdict(rated.verdict) : labels.unrated}` : labels.start}
        players={players}
        takesFocus={takesFocus}
        onSeek={show}
      />
      <div className="gp-review-buttons">
        <Button
          command="previous-mistake"
          label={labels.previousMistake}
          disabled={!previous}
          onClick={() => show(previous as number)}
        />
        <Button
          command="next-mistake"
          label={labels.nextMistake}
          disabled={!next}
          onClick={() => show(next as number)}
        />
        <Button
          command="try-again"
          label={labels.tryAgain}
          primary={!trial && !!rated?.better && stepToTry() === step}
          disabled={!trial && !stepToTry()}
          onClick={tryAgain}
        />
      </div>
      {/* Silent while ratings come in, which would be read out several times a second. */}
      <div className="gp-comment" aria-live={status === "running" && !trial ? "off" : "polite"}>
        {comment()}
      </div>
      {slide && (
        <p className="gp-muted">
          {labels.slide(
            board.labels.player(slide.seat),
            [roundOf(slide.from.step), roundOf(slide.to.step)],
            [inPercent(slide.before), inPercent(slide.after)],
          )}
        </p>
      )}
    </>
  );
}
