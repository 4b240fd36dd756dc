// What code that never ends costs to check, to a correct file, and whether a report is the same under load and across a pause.
//   node bench/check-limits.mjs [seconds of the pause]
// Each file is a correct Quoridor with one line added. Memory is the sum of the peaks of the command and of its Python.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { root } from "../scripts/run.mjs";
import { familyOf, measure } from "./processes.mjs";

const PAUSE_SECONDS = Number(process.argv[2] ?? 150);
const folder = mkdtempSync(join(tmpdir(), "gridplay-limits-"));
const path = join(folder, "Quoridor.py");
const correct = readFileSync(
  join(root, "packages/check/src/test-support/solutions/quoridor/plain/Quoridor.py"),
  "utf8",
);
const startingWith = (name, line) => correct.replace(new RegExp(`^ *def ${name}\\(.*\\n`, "m"), `$&        ${line}\n`);

const FILES = {
  correct,
  "a silent loop in place_fence": startingWith("place_fence", "while True: pass"),
  "a loop that prints there": startingWith("place_fence", "while True: print('hello')"),
  "a loop in move_pawn": startingWith("move_pawn", "while True: pass"),
  "a loop at the top level": `${correct}\nwhile True: pass\n`,
  "a loop that fills the memory": startingWith(
    "place_fence",
    "while True: self.kept = [vars(self).get('kept'), [0] * 9999]",
  ),
};

function check(text, options) {
  writeFileSync(path, text);
  return measure(["check", "quoridor", path, "--json"], options);
}

async function whileBusy(work) {
  const spinners = Array.from({ length: availableParallelism() }, () => new Worker("for (;;);", { eval: true }));
  return work().finally(() => Promise.all(spinners.map((spinner) => spinner.terminate())));
}

async function pause(pid, afterSeconds) {
  await sleep(1000 * afterSeconds);
  const family = familyOf(pid);
  if (family.length < 2) throw new Error("The pause has missed Python.");
  for (const each of family) process.kill(each, "SIGSTOP");
  await sleep(1000 * PAUSE_SECONDS);
  for (const each of family) process.kill(each, "SIGCONT");
}

const runs = {};
for (const [name, text] of Object.entries(FILES)) runs[name] = await check(text);
const ratio = (run, key) => Number((run[key] / runs.correct[key]).toFixed(2));
console.table(
  Object.entries(runs).map(([file, run]) => ({
    file,
    score: JSON.parse(run.printed).score,
    seconds: Number(run.seconds.toFixed(1)),
    "to correct": ratio(run, "seconds"),
    "on the processors": ratio(run, "cpuSeconds"),
    MB: Math.round(run.mb),
  })),
);

for (const name of ["correct", "a loop that prints there"]) {
  const { printed, seconds } = runs[name];
  const busy = await whileBusy(() => check(FILES[name]));
  const paused = await check(FILES[name], { onStart: (pid) => pause(pid, seconds / 2) });
  const [underLoad, acrossPause] = [busy, paused].map((run) => (run.printed === printed ? "the same" : "DIFFERENT"));
  console.log(`${name}: ${underLoad} with every core busy, and ${acrossPause} across a pause of ${PAUSE_SECONDS} s.`);
}
rmSync(folder, { recursive: true });
