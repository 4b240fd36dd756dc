import type { AnyControls } from "../../board/match-controls.ts";
import type { Playback, Steps } from "./steps.ts";

/** A match's history as steps. */
export function stepsOf({ step, length, seek }: AnyControls): Steps {
  return { step, last: length, onStep: seek };
}

/** A match's clock. `readOnly` keeps it to the moves that have been made. */
export function playbackOf(match: AnyControls, readOnly = false): Playback {
  const { toAct } = match;
  const canExtend = !readOnly && toAct !== null && (toAct === "chance" || !match.isPerson(toAct));
  const isSpent = match.step === match.length && (readOnly || toAct === null);
  return {
    isPlaying: match.playing && !isSpent,
    play() {
      // As in a video player, Play at the end starts over.
      if (isSpent) match.seek(0);
      match.resume();
    },
    pause: match.pause,
    ...(canExtend && { extend: match.stepForward, finish: match.playToEnd }),
  };
}
