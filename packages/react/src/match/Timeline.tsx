"use client";

import { type ReactElement, useState } from "react";
import { Frame } from "../board/Frame.tsx";
import { button, PAUSE_ICON, PLAY_ICON, REDO_ICON, RESTART_ICON, UNDO_ICON } from "../board/parts.tsx";
import type { FrameProps, Viewer } from "../board/props.ts";
import type { MatchControls } from "./controls.ts";
import { RecordButtons } from "./RecordButtons.tsx";
import { type TimelineLabels, timelineLabels } from "./timeline-labels.ts";

/** The props of `Timeline`. */
export interface TimelineProps<Options, State, Action, Event> extends FrameProps {
  /** The match to control, from `useMatch`. */
  readonly match: MatchControls<Options, State, Action, Event>;
  /** Who is looking; by default seat 1. A record that holds secrets from them cannot be saved until the game is over. */
  readonly viewer?: Viewer;
  /** Only the controls that walk the history: nothing that changes, saves or opens a game. */
  readonly readOnly?: boolean;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<TimelineLabels>;
}

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
const FIRST_ICON = "M6 6v12m12-12-7 6 7 6";
const BACK_ICON = "m15 6-7 6 7 6";
const FORWARD_ICON = "m9 6 7 6-7 6";
const LAST_ICON = "M18 6v12M6 6l7 6-7 6";

const css = `
.gp .gp-card.gp-timeline{display:grid;gap:.5em;margin-top:8px;padding-block:.7em;font-size:clamp(14px,1.3cqw,19px)}
.gp-timeline .gp-spread{justify-content:space-between}
.gp-timeline input{flex:1 1 8em;min-width:0;height:2em;margin:0;accent-color:var(--gp-accent);cursor:pointer}
.gp-timeline .gp-position{min-width:8em;text-align:end;font-variant-numeric:tabular-nums}`;

/** Play, pause, step, scrub and speed for a match, with undo, a new game, and the record out and in. */
export function Timeline<Options, State, Action, Event>(
  props: TimelineProps<Options, State, Action, Event>,
): ReactElement {
  const { match, viewer = 1, readOnly } = props;
  const { step, length, toAct, speed } = match;
  const labels = { ...timelineLabels, ...props.labels };
  const [problem, setProblem] = useState<string>();
  const atEnd = step === length;
  const cannotAdvance = atEnd && (readOnly || toAct === null || (toAct !== "chance" && match.isPerson(toAct)));
  const isMoving = match.playing && !(readOnly && cannotAdvance);

  function play(): void {
    // As in a video player, Play at the end starts over.
    if (cannotAdvance && (readOnly || toAct === null)) match.seek(0);
    match.resume();
  }

  return (
    <Frame {...props} name="timeline" label={labels.timeline} css={css}>
      <div className="gp-card gp-timeline">
        <div className="gp-row">
          <input
            type="range"
            min={0}
            max={length}
            value={step}
            aria-label={labels.slider}
            aria-valuetext={labels.position(step, length)}
            onChange={(event) => match.seek(Number(event.currentTarget.value))}
          />
          <span className="gp-muted gp-position">{labels.position(step, length)}</span>
        </div>
        <div className="gp-row gp-spread">
          <span className="gp-row">
            {button("first", labels.first, () => match.seek(0), { icon: FIRST_ICON, disabled: step === 0 })}
            {button("back", labels.back, () => match.seek(step - 1), { icon: BACK_ICON, disabled: step === 0 })}
            {isMoving
              ? button("pause", labels.pause, match.pause, { icon: PAUSE_ICON })
              : button("play", labels.play, play, { icon: PLAY_ICON, primary: true })}
            {button("step", labels.forward, match.stepForward, { icon: FORWARD_ICON, disabled: cannotAdvance })}
            {button("last", labels.last, () => match.seek(length), { icon: LAST_ICON, disabled: atEnd })}
            <select
              className="gp-button"
              aria-label={labels.speed}
              value={speed}
              onChange={(event) => match.setSpeed(Number(event.currentTarget.value))}
            >
              {(SPEEDS.includes(speed) ? SPEEDS : [...SPEEDS, speed]).map((each) => (
                <option key={each} value={each}>
                  {labels.times(each)}
                </option>
              ))}
            </select>
          </span>
          {!readOnly && (
            <span className="gp-row">
              {!atEnd && button("play-on", labels.playOn, match.playOn)}
              {button("undo", labels.undo, match.undo, { icon: UNDO_ICON, disabled: !match.canUndo })}
              {button("redo", labels.redo, match.redo, { icon: REDO_ICON, disabled: atEnd })}
              {button("new-game", labels.newGame, match.restart, { icon: RESTART_ICON })}
              <RecordButtons match={match} viewer={viewer} labels={labels} onOpened={setProblem} />
            </span>
          )}
        </div>
        {problem && (
          <p role="alert" className="gp-alert">
            {problem}
          </p>
        )}
      </div>
    </Frame>
  );
}
