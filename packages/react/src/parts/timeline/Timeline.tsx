"use client";

import { type ReactElement, useState } from "react";
import { Card, presetClass } from "../../board/Card.tsx";
import { Frame } from "../../board/Frame.tsx";
import type { MatchControls } from "../../board/match-controls.ts";
import type { FrameProps, FullProps } from "../../board/props.ts";
import { resolveLabels } from "../../board/resolve-labels.ts";
import type { Viewer } from "../../picture/figure.tsx";
import { Style } from "../../styles/Style.tsx";
import { Button } from "../Button.tsx";
import controlsSheet from "../controls.css.generated.ts";
import { REDO_ICON, UNDO_ICON } from "../icons.ts";
import { Speed } from "../Speed.tsx";
import { playbackOf, stepsOf } from "../stepper/match-steps.ts";
import { Stepper } from "../stepper/Stepper.tsx";
import { type TimelineLabels, timelineLabels } from "./labels.ts";
import { RecordButtons } from "./RecordButtons.tsx";
import timelineSheet from "./timeline.css.generated.ts";

/** The props of `Timeline`. */
export interface TimelineProps<Options, State, Action, Event> extends FrameProps {
  /** The match to control, from `useMatch`. */
  readonly match: MatchControls<Options, State, Action, Event>;
  /** Who is looking, by default seat 1. A record that holds secrets from them cannot be saved until the game is over. */
  readonly viewer?: Viewer;
  /** Leaves only the controls that walk the history, and none that changes, saves or opens a game. */
  readonly readOnly?: boolean;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<TimelineLabels>;
}

/** The controls of a match: play, step, scrub, speed, undo and a new game, and buttons that save and open its record. */
export function Timeline<Options, State, Action, Event>({
  match,
  viewer = 1,
  readOnly = false,
  labels: givenLabels,
  className,
  ...frameProps
}: FullProps<TimelineProps<Options, State, Action, Event>>): ReactElement {
  const { step, length } = match;
  const labels = resolveLabels(timelineLabels, givenLabels);
  const [problem, setProblem] = useState<string>();
  const atEnd = step === length;

  return (
    <Frame {...frameProps} name="timeline" label={labels.timeline} className={presetClass(className)}>
      <Card className="gp-timeline" sheet={timelineSheet}>
        <Stepper
          {...stepsOf(match)}
          playback={playbackOf(match, readOnly)}
          position={labels.position(step, length)}
          labels={labels}
        >
          <Speed speed={match.speed} onChange={match.setSpeed} labels={labels} />
        </Stepper>
        {!readOnly && (
          <span className="gp-row">
            <Button
              command="undo"
              label={labels.undo}
              icon={UNDO_ICON}
              disabled={!match.canUndo}
              onClick={match.undo}
            />
            <Button command="redo" label={labels.redo} icon={REDO_ICON} disabled={atEnd} onClick={match.redo} />
            <Button command="new-game" label={labels.newGame} onClick={match.restart} />
            <RecordButtons match={match} viewer={viewer} labels={labels} onOpened={setProblem} />
            {!atEnd && (
              <Button
                command="play-on"
                label={labels.playOn}
                onClick={step < match.latest && !match.sideLine ? match.openSideLine : match.playOn}
              />
            )}
          </span>
        )}
        {problem && (
          <p role="alert" className="gp-alert">
            {problem}
          </p>
        )}
      </Card>
      <Style {...controlsSheet} />
    </Frame>
  );
}
