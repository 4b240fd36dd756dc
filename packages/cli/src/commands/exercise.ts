import type { Command } from "commander";
import { findGame } from "gridplay/games";
import { exercisePage } from "#pages";
import { pyodideFiles } from "../files/pyodide-files.ts";
import { readBytes } from "../files/read-file.ts";
import { writeFolder } from "../files/write-folder.ts";
import { readRubric } from "../grading/read-rubric.ts";
import { EXERCISE_SCRIPT } from "../package-files.ts";
import { addCommonFlags } from "./arguments.ts";
import { EXERCISE_GAMES } from "./check.ts";
import type { Terminal } from "./terminal.ts";

interface ExerciseFlags {
  readonly out: string;
  readonly rubric?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
  gridplay exercise quoridor --out site
  gridplay exercise santa --out public/week7 --rubric rubric.json`;

function siteOf(game: string, rubricFile: string | undefined): Record<string, string | Uint8Array> {
  const rubric = rubricFile === undefined ? undefined : readRubric(rubricFile, game);
  return {
    "index.html": exercisePage(game, rubric),
    "exercise.js": readBytes(EXERCISE_SCRIPT),
    ...Object.fromEntries(Object.entries(pyodideFiles()).map(([name, content]) => [`pyodide/${name}`, content])),
  };
}

/** Declares `gridplay exercise`. */
export function addExercise(program: Command, terminal: Terminal): void {
  const command = program
    .command("exercise")
    .description("write a static site on which students write, check and play their Python")
    .argument("<game>", EXERCISE_GAMES)
    .requiredOption("--out <folder>", "where to write it")
    .option("--rubric <file>", "change the points, and turn rules on and off")
    .action((id: string, { out, rubric, force = false, json }: ExerciseFlags) => {
      const game = findGame(id).engine.id;
      const files = writeFolder(out, siteOf(game, rubric), force);
      if (json) terminal.printJson({ game, files });
      else
        terminal.print(
          `Wrote the site to ${out}. Put that folder on any web server. To try it, run python3 -m http.server in it.`,
        );
    });
  addCommonFlags(command, EXAMPLES);
}
