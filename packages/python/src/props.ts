import type { CheckReport, Rubric } from "gridplay/check";
import type { FrameProps } from "#react";

/** The props of `PythonExercise`. */
export interface PythonExerciseProps extends FrameProps {
  /** `"quoridor"`, `"santa"`, `"gatherer"`, `"battle"` or `"botclean"`. */
  readonly game: string;
  /** The main file's text for one who has no draft yet. By default the starter. */
  readonly defaultCode?: string;
  /** Where the site serves the files of the `pyodide` package. By default `"/pyodide/"`. */
  readonly indexURL?: string;
  /** Changes the points, as `gridplay check --rubric` does. */
  readonly rubric?: Rubric;
  /** Called after each check. It ran in the student's browser, so it is feedback, and no proof. */
  readonly onReport?: (report: CheckReport) => void;
  /** Names the drafts in the browser's storage. By default the game, so give two exercises of one game each their own. */
  readonly storageKey?: string;
  /** What is open beside the editor at first. By default `"task"`, or `"results"` when a reload has kept a result. */
  readonly defaultView?: "task" | "output" | "results" | "play" | "console";
}
