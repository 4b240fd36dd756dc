// The correct solutions get full marks against the engines, so a transcript that they give is true of the engines too.
import { readFileSync } from "node:fs";
import { embeddedPython } from "gridplay/node";
import { expect, test } from "vitest";
import { DEFAULT_TIMEOUT_MS, EXERCISES, Solution } from "#check";
import { inOneWording } from "../../../check/src/games/santa/wording.ts";
import { solutionFiles } from "../../../check/src/test-support/grade.ts";

/** Each line behind `>>>` in a task, with the text under it. */
function transcriptOf(game) {
  const text = readFileSync(new URL(`../games/${game}/task.mdx`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/^( *)```pycon\n(.*?)```/gms)];
  const lines = blocks.map(([, indent, block]) => block.replace(new RegExp(`^${indent}`, "gm"), "")).join("");
  const entries = lines.split(/^>>> /m).slice(1);
  return entries.map((entry) => /(.*?)\n(.*)/s.exec(entry)).map(([, source, shown]) => ({ source, shown }));
}

test.each(EXERCISES)("a correct solution of $game gives the transcripts in its task", async (exercise) => {
  const transcript = transcriptOf(exercise.game);
  const solution = new Solution({
    ...exercise,
    isScript: false,
    python: embeddedPython(),
    files: solutionFiles(exercise.game, "plain"),
    main: exercise.fileName,
    timeoutMs: DEFAULT_TIMEOUT_MS,
  });
  const results = await solution.run(transcript).finally(() => solution.stop());
  const given = results.map(({ printed, value, error }, index) => ({
    source: transcript[index].source,
    // Santa's check takes some lines in two wordings. The task must show the engine's.
    shown: inOneWording(printed) + (value === "None" ? "" : `${value ?? error}\n`),
  }));
  expect(transcript).not.toEqual([]);
  expect(given).toEqual(transcript);
});
