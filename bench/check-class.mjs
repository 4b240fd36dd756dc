// What a class of 100 Quoridor files takes to grade, to a baseline: this command with `--python python3`, or another built checkout's.
//   node bench/check-class.mjs [--baseline <checkout>] [folder]
// The folder holds one folder for each student, and they are repeated up to 100. By default they are the tests' slips.
// Both `--python` and 1.0.0 run an installed Python, unconfined. Memory is the sum of the peaks of all the processes.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SLIPS } from "../packages/check/src/test-support/slips.mjs";
import { root } from "../scripts/run.mjs";
import { measure } from "./processes.mjs";

const STUDENTS = 100;
const { values, positionals } = parseArgs({ options: { baseline: { type: "string" } }, allowPositionals: true });
const [given] = positionals;
const download = mkdtempSync(join(tmpdir(), "gridplay-class-"));
const correct = readFileSync(
  join(root, "packages/check/src/test-support/solutions/quoridor/terse/Quoridor.py"),
  "utf8",
);
const folders = Array.from({ length: STUDENTS }, (_, index) => join(download, `student${index + 1}`));

for (const [index, folder] of folders.entries()) {
  if (given) {
    const names = readdirSync(given);
    cpSync(join(given, names[index % names.length]), folder, { recursive: true });
    continue;
  }
  const [, edits] = SLIPS.quoridor[index % SLIPS.quoridor.length];
  mkdirSync(folder);
  writeFileSync(
    join(folder, "Quoridor.py"),
    edits.reduce((text, [old, slip]) => text.replaceAll(old, slip), `# Student ${index}\n${correct}`),
  );
}

const words = ["check", "quoridor", "--class", download, "--json"];
const ours = await measure(words);
const baseline = await measure(values.baseline ? words : [...words, "--python", "python3"], {
  checkout: values.baseline,
});
rmSync(download, { recursive: true });

const [scores, baselineScores] = [ours, baseline].map(({ printed }) => JSON.parse(printed).map(({ score }) => score));
const same = scores.filter((score, index) => score === baselineScores[index]).length;
console.log(`${scores.length} rows on ${availableParallelism()} cores, ${same} with the baseline's score.`);
for (const key of ["seconds", "cpuSeconds", "mb"]) {
  console.log(
    `${key}: ${ours[key].toFixed(0)}, ${(ours[key] / baseline[key]).toFixed(2)} times the baseline's ${baseline[key].toFixed(0)}`,
  );
}
