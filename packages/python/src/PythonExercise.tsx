import { type ForwardRefExoticComponent, forwardRef, type RefAttributes } from "react";
import { findExercise, markingOf } from "#check";
import { attempt, classNames, Frame, type FullProps, Notice, Style, useIsHydrated } from "#react";
import exerciseSheet from "./exercise.css.generated.ts";
import type { PythonExerciseProps } from "./props.ts";
import { Workspace } from "./Workspace.tsx";

const NOTICE_LABELS = { invalid: (cause: string): string => `This exercise cannot be shown. ${cause}` };

/** An editor for a student's own Python, which is checked, played on the board, and tried in a console, all in the page. */
export const PythonExercise: ForwardRefExoticComponent<FullProps<PythonExerciseProps> & RefAttributes<HTMLDivElement>> =
  forwardRef(function PythonExercise(props: FullProps<PythonExerciseProps>, ref) {
    const { game, defaultCode, indexURL, rubric, onReport, storageKey, defaultView, className, children, ...frame } =
      props;
    // The draft is in the browser, so a server can only keep the room for it.
    const isHydrated = useIsHydrated();
    const found = attempt(() => ({ exercise: findExercise(game), marking: markingOf(game, rubric) }));
    const draftKey = storageKey ?? `${game}`.toLowerCase();
    return (
      <Frame {...frame} ref={ref} name="python" label="Python exercise" className={classNames("gp-py-root", className)}>
        {"fault" in found ? (
          <Notice labels={NOTICE_LABELS} fault={found.fault} />
        ) : (
          <div className="gp-part gp-py">
            {isHydrated ? (
              <Workspace
                key={`${game} ${draftKey}`}
                {...found.value}
                {...{ defaultCode, rubric, onReport, draftKey, defaultView, nonce: frame.nonce }}
                indexURL={indexURL ?? "/pyodide/"}
              />
            ) : (
              <div className="gp-py-pane" />
            )}
          </div>
        )}
        <Style {...exerciseSheet} />
      </Frame>
    );
  });
