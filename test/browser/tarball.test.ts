import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { solutionFiles } from "../../packages/check/src/test-support/grade.ts";
import { checkNode, createApp, pack, pinned, scratch } from "../package/consumer.mjs";
import { RUNNERS, runTests } from "../package/runners.mjs";
import { checkVite } from "../package/servers.mjs";
import { launchChromium } from "../support/chromium.mjs";
import { visit } from "../support/exercise.mjs";
import { findProgram } from "../support/find-program.mjs";

let folder;
let source;
beforeAll(() => {
  folder = scratch();
  source = pack(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

const INSTALL_TIMEOUT = 600_000;

test("the tarball works in Node with no React, and as a command", { timeout: INSTALL_TIMEOUT }, () => {
  const app = createApp(join(folder, "node"), "node", { manager: "npm", source });
  expect(() => checkNode(app)).not.toThrow();
  expect(readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "@types",
    "diff",
    "fflate",
    "gridplay",
    "js-base64",
    "pyodide",
    "ws",
  ]);
});

test("with no Python on the path, npx gridplay check grades a file", { timeout: INSTALL_TIMEOUT }, () => {
  const app = createApp(join(folder, "check"), "node", { manager: "npm", source });
  const bare = mkdtempSync(join(folder, "path"));
  for (const name of ["node", "npx", "sh"])
    symlinkSync(findProgram(`PATH_OF_${name.toUpperCase()}`, [name]), join(bare, name));
  writeFileSync(join(app, "A2_sol.py"), solutionFiles("gatherer", "plain")["A2_sol.py"]);
  const words = ["gridplay", "check", "gatherer", "A2_sol.py", "--json"];
  const printed = execFileSync(join(bare, "npx"), words, { cwd: app, env: { ...process.env, PATH: bare } });
  expect(JSON.parse(printed)).toMatchObject({ score: 100 });
});

const [[runnerName, runner]] = Object.entries(RUNNERS);
test(`the manual's tests, and every entry, work in ${runnerName}`, { timeout: INSTALL_TIMEOUT }, () => {
  const { files, passedFiles } = runTests(join(folder, "jest"), source, runner);
  expect([files > 2, passedFiles]).toEqual([true, files]);
});

test("the tarball works in a Vite app, served and built, with its worker", { timeout: INSTALL_TIMEOUT }, async () => {
  const app = createApp(join(folder, "vite"), "vite", {
    manager: "npm",
    source,
    also: pinned("react", "react-dom", "vite"),
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  await expect(checkVite(browser, app)).resolves.toBeUndefined();
});

test("Python runs in a Vite app that is set up as the manual says", { timeout: INSTALL_TIMEOUT }, async () => {
  const also = pinned("react", "react-dom", "vite");
  const app = createApp(join(folder, "python"), "python", { manager: "npm", source, also });
  const [, listed] = readFileSync("docs/teach/python.md", "utf8").match(/^Copy (.*) from `node_modules/m);
  for (const [, name] of listed.matchAll(/`(.+?)`/g)) {
    cpSync(join(app, "node_modules/pyodide", name), join(app, "public/pyodide", name));
  }
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  await checkVite(browser, app, async (_, url) => {
    const errors = [];
    const student = await visit(browser, url, errors);
    await student.press("Check");
    expect([await student.score(), errors]).toEqual([expect.stringMatching(/^20\.\d+ of 100/), []]);
    await student.page.close();
  });
});
