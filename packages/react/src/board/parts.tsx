import type { ReactElement, ReactNode } from "react";
import type { CommonLabels } from "./labels.ts";
import type { Table } from "./table.ts";

// These are functions and not components, so that a move re-renders few components.

// Outlines on a 24 by 24 grid. Separate constants, so that a bundle holds only the ones it draws.
export const UNDO_ICON = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
export const REDO_ICON = "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3";
export const RESTART_ICON = "M4 4v5h5M4.5 9A8 8 0 1 1 4 13";
export const PLAY_ICON = "M7 5v14l12-7z";
export const PAUSE_ICON = "M8 5v14m8-14v14";
export const STEP_ICON = "M6 6v12l9-6zm12 0v12";

export interface ButtonOptions {
  /** An outline to draw in place of the label, which then is the button's name and tooltip. */
  readonly icon?: string;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** The one thing to do next. */
  readonly primary?: boolean;
}

/** `command` names the button for drivers, whatever its label. */
export function button(
  command: string,
  label: string,
  onClick: () => void,
  { icon, pressed, disabled, primary }: ButtonOptions = {},
): ReactElement {
  return (
    <button
      type="button"
      className={primary ? "gp-button gp-primary" : "gp-button"}
      data-command={command}
      aria-label={icon && label}
      title={icon && label}
      aria-pressed={pressed}
      // A natively disabled button would drop the keyboard's focus at the last undo.
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      {icon ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={icon} />
        </svg>
      ) : (
        label
      )}
    </button>
  );
}

/** The row of buttons: the board's own, then those of a lone board's match. */
export function controlRow<Options, State, Action, Event>(
  { match, isLone, hasControls, playAs, outcome, canAct }: Table<Options, State, Action, Event>,
  labels: CommonLabels,
  own?: ReactNode,
): ReactNode {
  if (!hasControls) return null;
  const isWaiting = match && !outcome && (playAs.length === 0 || !(match.playing || canAct));
  return (
    <div className="gp-row">
      {own}
      {match && isLone && (
        <span className="gp-row">
          {button("undo", labels.undo, match.undo, { icon: UNDO_ICON, disabled: !match.canUndo })}
          {button("redo", labels.redo, match.redo, { icon: REDO_ICON, disabled: match.step === match.length })}
          {isWaiting &&
            (match.playing
              ? button("pause", labels.pause, match.pause, { icon: PAUSE_ICON })
              : button("play", labels.play, match.resume, { icon: PLAY_ICON, primary: true }))}
          {isWaiting && button("step", labels.step, match.stepForward, { icon: STEP_ICON })}
          {button("new-game", labels.newGame, match.restart, outcome ? { primary: true } : { icon: RESTART_ICON })}
        </span>
      )}
    </div>
  );
}

/** One line under the playing area: why the match stopped, a refusal, the board's own `tip`, or a bot's reason. */
export function messageLine<Options, State, Action, Event>(
  { match, refusal, why }: Table<Options, State, Action, Event>,
  labels: CommonLabels,
  tip?: string,
): ReactElement {
  if (match?.stop) {
    return (
      <p key="stop" role="alert" className="gp-message gp-alert">
        {labels.stopped(match.stop)}
      </p>
    );
  }
  return (
    <p className={refusal ? "gp-message gp-alert" : "gp-message"} data-refusal={refusal?.code}>
      {refusal ? labels.refusal(refusal) : (tip ?? why)}
    </p>
  );
}
