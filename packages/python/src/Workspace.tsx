import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Exercise, Marking } from "#check";
import { useStableCallback } from "#react";
import { ConsoleView } from "./console/ConsoleView.tsx";
import { useDraft } from "./drafts/use-draft.ts";
import { Editor } from "./editor/Editor.tsx";
import type { GameView } from "./game-view.ts";
import { GAME_VIEWS } from "./games/index.ts";
import { TASKS } from "./games/tasks.ts";
import { OutputView } from "./output/OutputView.tsx";
import { useScript } from "./output/use-script.ts";
import { Progress } from "./parts/Progress.tsx";
import { Tabs } from "./parts/Tabs.tsx";
import { PlayView } from "./play/PlayView.tsx";
import type { PythonExerciseProps } from "./props.ts";
import { ResultsView } from "./results/ResultsView.tsx";
import { useCheck } from "./results/use-check.ts";
import { type Activity, Runner } from "./runner/runner.ts";
import { TaskView } from "./task/TaskView.tsx";
import type { Task } from "./task/task.ts";
import { type Culprit, type Marks, WorkspaceContext } from "./workspace-context.ts";

interface WorkspaceProps
  extends Pick<PythonExerciseProps, "defaultCode" | "rubric" | "onReport" | "defaultView" | "nonce"> {
  readonly exercise: Exercise;
  readonly marking: Marking;
  readonly indexURL: string;
  readonly draftKey: string;
}

const VIEWS = { task: "Task", output: "Output", results: "Results", play: "Play", console: "Console" } as const;
const STOPPED = "You stopped it.";

/** The editor, and the views beside it. */
export function Workspace(props: WorkspaceProps): ReactElement {
  const { exercise, marking, indexURL, draftKey, defaultCode, defaultView, nonce } = props;
  const { game, fileName, starter } = exercise;
  const draft = useDraft(draftKey, fileName, typeof defaultCode === "string" ? defaultCode : (starter[fileName] ?? ""));
  const [marks, setMarks] = useState<Marks>();
  const [cursor, setCursor] = useState<Culprit>();
  const [activity, setActivity] = useState<Activity>("idle");
  const runner = useMemo(() => new Runner(`${indexURL}`, setActivity), [indexURL]);
  useEffect(() => () => runner.stop(STOPPED), [runner]);
  const { files } = draft;
  const workspace = useMemo(
    () => ({
      exercise,
      gameView: GAME_VIEWS[game] as GameView,
      files,
      runner,
      setMarks,
      goToLine: (place: Culprit) => setCursor({ ...place }),
    }),
    [exercise, game, files, runner],
  );
  const checking = useCheck(workspace, props);
  const task = TASKS[game] as Task;
  const script = useScript(workspace, task.sampleInput);
  // A reload after a check comes back to its result.
  const usualView = checking.report ? "results" : "task";
  const [view, setView] = useState<keyof typeof VIEWS>(defaultView && defaultView in VIEWS ? defaultView : usualView);
  const startCheck = useStableCallback(() => {
    setView("results");
    checking.start();
  });

  function run(name: string): void {
    setView("output");
    script.start(name);
  }

  return (
    <WorkspaceContext.Provider value={workspace}>
      <Editor {...{ draft, marks, cursor, nonce }} isChecking={checking.isRunning} onCheck={startCheck} onRun={run} />
      <div className="gp-py-pane">
        <Tabs
          label="Views"
          names={VIEWS}
          open={view}
          onOpen={setView}
          aside={<Progress activity={activity} onStop={() => runner.stop(STOPPED)} />}
          panels={{
            task: <TaskView {...{ task, marking, draftKey }} isOpen={view === "task"} />,
            output: <OutputView script={script} isOpen={view === "output"} />,
            results: (
              <ResultsView key={checking.count} marking={marking} checking={checking} isOpen={view === "results"} />
            ),
            play: <PlayView isOpen={view === "play"} />,
            console: <ConsoleView isOpen={view === "console"} />,
          }}
        />
      </div>
    </WorkspaceContext.Provider>
  );
}
