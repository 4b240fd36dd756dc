import type { SourceLine } from "gridplay/check";
import { type Context, createContext, useContext, useEffect } from "react";
import type { Exercise } from "#check";
import type { GameView } from "./game-view.ts";
import { type Code, isSameCode, type Problem } from "./runner/jobs.ts";
import type { Runner } from "./runner/runner.ts";

/** A line to point to. With a message, it is an error, which is written under the line. */
export interface Culprit extends Pick<SourceLine, "file" | "line"> {
  readonly error?: string;
}

/** What the editor points out. */
export interface Marks {
  /** The code that the lines are counted in. */
  readonly files: Code;
  readonly ran?: readonly Culprit[];
  /** The line that the stepper has got to. */
  readonly current?: Culprit;
  readonly culprit?: Culprit;
}

/** What the parts that show a fault need. A written report gives them no more than this. */
export interface SolutionValue {
  readonly exercise: Pick<Exercise, "game" | "fileName">;
  /** Shows a line of the student's code. */
  goToLine(place: Culprit): void;
}

/** What the views share. */
export interface WorkspaceValue extends SolutionValue {
  readonly exercise: Exercise;
  readonly gameView: GameView;
  readonly files: Code;
  readonly runner: Runner;
  setMarks(marks: Marks | undefined): void;
}

export const WorkspaceContext: Context<SolutionValue | undefined> = createContext<SolutionValue | undefined>(undefined);

export const useSolution = (): SolutionValue => useContext(WorkspaceContext) as SolutionValue;

export const useWorkspace = (): WorkspaceValue => useContext(WorkspaceContext) as WorkspaceValue;

/** Whether the code in the editor differs from that which an answer is of. */
export function useIsStale(answered: Code | undefined): boolean {
  const { files } = useWorkspace();
  return !!answered && !isSameCode(answered, files);
}

/** Has the editor show these marks. A view that is not open gives none. */
export function useMarks(marks: Marks | undefined): void {
  const { setMarks } = useWorkspace();
  useEffect(() => {
    if (!marks) return undefined;
    setMarks(marks);
    return () => setMarks(undefined);
  }, [marks, setMarks]);
}

/** The line of a problem, with what went wrong there. */
export function culpritOf(problem: Problem | undefined): Culprit | undefined {
  return problem?.source && { ...problem.source, error: problem.message };
}
