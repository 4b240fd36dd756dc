// Grades automatic mutations of the correct solutions, to show that the rules miss little and that one slip costs little.
// Usage: node bench/check-mutants.mjs [--each 250] [--skip 0] [--seed 0] [--list] [--baseline <checkout>] [game...]
// With another built checkout as a baseline, it also says which of the mutants that keep full marks lose points there.
// Each exercise has two correct solutions, and `--each` is how many of their mutants are drawn. A driver that knows nothing of the
// rules tells which mutants change behaviour, and the shares and medians are over those. It needs python3.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs, promisify } from "node:util";
import { check, starterFiles } from "gridplay/check";
import { createRandom } from "gridplay/engines";
import { embeddedPython } from "gridplay/node";
import pLimit from "p-limit";
import { root } from "../scripts/run.mjs";

const SOLUTIONS = join(root, "packages/check/src/test-support/solutions");
const options = {
  each: { type: "string", default: "250" },
  skip: { type: "string", default: "0" },
  seed: { type: "string", default: "0" },
  list: { type: "boolean" },
  baseline: { type: "string" },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const python = embeddedPython();
const limit = pLimit(availableParallelism());

async function tool(name, ...args) {
  const script = join(root, "bench/mutants", name);
  return (await promisify(execFile)("python3", ["-B", script, ...args], { maxBuffer: 2 ** 28 })).stdout;
}

/** A hash of what a solution does, taken by a driver that knows nothing of the rules. */
async function behaviourOf(game, { folder, main }, source) {
  const copy = mkdtempSync(join(tmpdir(), "gridplay-mutant-"));
  try {
    cpSync(folder, copy, { recursive: true });
    writeFileSync(join(copy, main), source);
    return await tool("behaviour.py", game, join(copy, main), join(root, "packages/check/python", game));
  } finally {
    rmSync(copy, { recursive: true });
  }
}

async function solutionOf(game, style) {
  const folder = join(SOLUTIONS, game, style);
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  const main = names.find((name) => name in starterFiles(game) && name !== "entities.py");
  // This one leaps sideways too, which only counts where a rubric asks for it.
  const leaps = { "jump-sideways": true, "side-step-sideways": true, "leap-back": true };
  const rubric = game === "quoridor" && style === "terse" ? { maxScore: 100, rules: leaps } : undefined;
  const solution = { style, folder, files, main, rubric };
  const { score, maxScore, extraScore } = await check(game, { files, python, rubric });
  if (score !== maxScore) throw new Error(`${game}/${style} gets ${score} of ${maxScore}.`);
  return { ...solution, extraScore, behaviour: await behaviourOf(game, solution, files[main]) };
}

function setupOf({ solution, source }) {
  return { files: { ...solution.files, [solution.main]: source }, rubric: solution.rubric, timeoutMs: 2000 };
}

const hasLost = ({ score, extraScore }, { solution }) => score < 100 || extraScore < solution.extraScore;

async function losesInBaseline(game, mutant) {
  const pathOf = createRequire(resolve(values.baseline, "package.json")).resolve;
  const load = (entry) => import(pathToFileURL(pathOf(entry)).href);
  const [{ check }, { pythonProcess }] = await Promise.all(["gridplay/check", "gridplay/node"].map(load));
  return hasLost(await check(game, { ...setupOf(mutant), python: await pythonProcess() }), mutant);
}

async function grade(game, mutant) {
  const { solution, source } = mutant;
  const report = await check(game, { ...setupOf(mutant), python });
  const { score, rules } = report;
  const differs = (await behaviourOf(game, solution, source)) !== solution.behaviour;
  const lost = rules
    .filter(({ points, maxPoints }) => points < maxPoints)
    .map(({ id, status }) => (status === "failed" ? id : `(${id})`));
  if (values.list) console.log(`${score}${named(mutant)}: ${lost.join(" ")}`);
  const findings = rules.filter(({ points, maxPoints, follows }) => points < maxPoints && !follows).length;
  const loses = hasLost(report, mutant);
  const isMissed = differs && !loses && values.baseline && (await losesInBaseline(game, mutant));
  return { ...mutant, score, differs, findings, loses, isMissed };
}

const median = (numbers) => numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length / 2)];
const named = ({ solution, line, change }) => `  ${solution.style}:${line} ${change}`;

function summary(name, graded) {
  const changed = graded.filter(({ differs }) => differs);
  const caught = changed.filter(({ loses }) => loses).length;
  const share = ((100 * caught) / changed.length).toFixed(1);
  const kept = median(changed.map(({ score }) => score));
  const findings = changed.filter(({ loses }) => loses).map((mutant) => mutant.findings);
  const single = findings.filter((count) => count === 1).length;
  return [
    `${name}: ${graded.length} mutants, ${changed.length} change behaviour, ${caught} lose points (${share}%).`,
    `The median keeps ${kept}. ${single} show one finding, and the median shows ${median(findings)}.`,
    ...(values.baseline
      ? [`The baseline catches ${graded.filter(({ isMissed }) => isMissed).length} of the rest.`]
      : []),
  ].join(" ");
}

const all = [];
for (const game of positionals.length ? positionals : readdirSync(SOLUTIONS)) {
  const mutants = [];
  for (const style of readdirSync(join(SOLUTIONS, game))) {
    const solution = await solutionOf(game, style);
    const found = JSON.parse(await tool("mutate.py", join(solution.folder, solution.main)));
    mutants.push(...found.map((mutant) => ({ ...mutant, solution })));
  }
  createRandom(Number(values.seed)).shuffle(mutants);
  const graded = await limit.map(mutants.slice(Number(values.skip), Number(values.each)), (mutant) =>
    grade(game, mutant),
  );
  all.push(...graded);
  console.log(summary(game, graded));
  const survivors = graded.filter(({ differs, loses }) => differs && !loses).map(named);
  const unseen = graded.filter(({ differs, loses }) => !differs && loses).map(named);
  console.log(["Changed, and keep full marks:", ...survivors.sort()].join("\n"));
  if (unseen.length) console.log(["Lose points, though the driver saw no change:", ...unseen.sort()].join("\n"));
}
console.log(summary("all", all));
