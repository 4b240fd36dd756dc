import type { Context, ReactElement, ReactNode } from "react";
import type { AnyBoard } from "../board/context.ts";
import { definePart, type Part, type PartProps } from "../board/define-part.tsx";
import { Button } from "./Button.tsx";
import controlsSheet from "./controls.css.generated.ts";
import { REDO_ICON, UNDO_ICON } from "./icons.ts";
import { Speed } from "./Speed.tsx";
import { playbackOf, stepsOf } from "./stepper/match-steps.ts";
import { StepButtons } from "./stepper/StepButtons.tsx";

/** The props of a game's `Controls`, beside DOM props. */
export interface ControlsProps {
  /** Whether the steps, Play, Undo, Redo and New game are among the buttons. By default they are, wherever there is a match. */
  readonly showMatchButtons?: boolean;
}

/** Makes a game's `Controls`. `OwnButtons` stand before those of the match. */
export function controlsPart<Value>(
  context: Context<Value | null>,
  useBoard: () => AnyBoard | undefined,
  OwnButtons?: () => ReactElement,
): Part<ControlsProps> {
  function Controls({ showMatchButtons = true, children, ...props }: PartProps<ControlsProps>): ReactElement {
    const board = useBoard();
    return (
      <div {...props}>
        {board?.hasControls && OwnButtons && <OwnButtons />}
        {board?.hasControls && showMatchButtons && <MatchButtons {...board} />}
        {children}
      </div>
    );
  }
  return definePart({ context, name: "Controls", sheets: [controlsSheet] }, Controls);
}

function MatchButtons({ match, labels, playAs, canAct }: AnyBoard): ReactNode {
  if (!match) return null;
  // Where no move waits for the user, the match has a speed and a way to its end.
  const playsItself = !playAs.some((seat) => match.isPerson(seat));
  // Play and Step are also wanted when a bot is to act and is held.
  const hasPlayback = playsItself || !(canAct || match.playing);
  const isOver = !!match.outcome;
  const isAtEnd = match.step === match.length;
  // At the end of the history, these two buttons make moves that are yet to come.
  const stepLabels =
    hasPlayback && isAtEnd && !isOver ? { ...labels, forward: labels.step, last: labels.toEnd } : labels;
  return (
    <>
      <StepButtons
        {...stepsOf(match)}
        labels={stepLabels}
        playback={(playsItself || !isOver) && hasPlayback ? playbackOf(match) : undefined}
        playComesAndGoes={!playsItself}
      />
      {playsItself && <Speed speed={match.speed} onChange={match.setSpeed} labels={labels} />}
      <span className="gp-row">
        <Button command="undo" label={labels.undo} icon={UNDO_ICON} disabled={!match.canUndo} onClick={match.undo} />
        <Button
          command="redo"
          label={labels.redo}
          icon={REDO_ICON}
          disabled={match.latest === match.length}
          onClick={match.redo}
        />
        <Button command="new-game" label={labels.newGame} primary={isOver && !match.sideLine} onClick={match.restart} />
      </span>
    </>
  );
}
