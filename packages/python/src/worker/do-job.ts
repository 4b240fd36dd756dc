import type { Python } from "gridplay/check";
import { type CellResult, checkRules, DEFAULT_TIMEOUT_MS, findExercise, Solution, Unusable } from "#check";
import { PLAYTHROUGHS } from "../games/playthroughs.ts";
import { WATCH_FILES } from "../python.generated.ts";
import type { Answers, Job, JobType, Marked, Orders, Run } from "../runner/jobs.ts";
import { type Playthrough, playThrough } from "./playthrough.ts";

async function runCells(
  solution: Solution,
  { cells, timeoutMs }: Orders["run"],
): Promise<Pick<Run<CellResult>, "items">> {
  const items: CellResult[] = [];
  // With no cell, the file is still loaded, so that its errors show.
  await solution.run([{ source: "pass" }]);
  for (const cell of cells) items.push(...(await solution.run([cell], { fresh: false, timeoutMs })));
  return { items };
}

async function withSolution<Item>(
  { type, game, files, order }: Job<"run" | "play">,
  python: Python,
  work: (solution: Solution) => Promise<Omit<Run<Item>, "notes">>,
): Promise<Run<Item>> {
  const exercise = findExercise(game);
  const script = type === "run" && order.script;
  const solution = new Solution({
    ...exercise,
    modules: { ...exercise.modules, ...WATCH_FILES },
    // A console imports even a file that is otherwise run as a script.
    isScript: exercise.isScript && (type === "play" || order.cells.some(({ input }) => input)),
    python,
    files,
    main: exercise.fileName,
    timeoutMs: DEFAULT_TIMEOUT_MS,
    ...(script && { isScript: true, main: script, files: { [script]: exercise.starter[script] ?? "", ...files } }),
  });
  try {
    return { ...(await work(solution)), ...solution.noted };
  } catch (thrown) {
    if (!(thrown instanceof Unusable)) throw thrown;
    const problem = { message: `The file ${thrown.message}.`, source: thrown.source };
    return { items: [], ...solution.noted, problem };
  } finally {
    await solution.stop();
  }
}

/** Does a job from a fresh start. */
export function doJob(job: Job, python: Python, onRule: (marked: Marked) => void): Promise<Answers[JobType]> {
  const { game, files } = job;
  switch (job.type) {
    case "check": {
      const { only, rubric } = job.order;
      return checkRules(game, { rubric, files, python, main: findExercise(game).fileName }, onRule, only);
    }
    case "run":
      return withSolution(job, python, (solution) => runCells(solution, job.order));
    case "play":
      return withSolution(job, python, (solution) =>
        playThrough(PLAYTHROUGHS[game] as Playthrough, solution, job.order),
      );
  }
}
