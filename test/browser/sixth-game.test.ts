import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/run.mjs";
import { launchChromium } from "../support/chromium.mjs";

/** Puts each run of a diff's `+` lines after the line that the diff shows above it. */
function withAdditions(text, diff) {
  return [...diff.matchAll(/^ (.*\n)((?:\+.*\n)+)/gm)].reduce(
    (result, [, above, added]) => result.replace(above, above + added.replace(/^\+/gm, "")),
    text,
  );
}

test("the manual's tic-tac-toe compiles, and plays on the command line and in the custom element", async () => {
  const copy = mkdtempSync(join(tmpdir(), "gridplay-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of [
    "packages",
    "scripts",
    "examples",
    "LICENSE",
    "package.json",
    "tsconfig.json",
    "tsconfig.base.json",
    "tsconfig.build.json",
  ]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
  const manual = readFileSync(join(root, "docs/adding-a-game.md"), "utf8");
  for (const [, kind, file, code] of manual.matchAll(/^```(tsx?|diff) (\S+)\n(.*?)^```/gms)) {
    const path = join(copy, file);
    mkdirSync(dirname(path), { recursive: true });
    if (kind === "diff") writeFileSync(path, withAdditions(readFileSync(path, "utf8"), code));
    else appendFileSync(path, code);
  }
  const node = (...args) => execFileSync(process.execPath, args, { cwd: copy, encoding: "utf8" });
  node("scripts/build.mjs");
  node("scripts/typecheck.mjs");
  expect(node("dist/cli/src/bin.js", "play", "tictactoe", "--seed", "1")).toMatch(
    /X takes square \d\.[\s\S]*O takes square/,
  );

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent('<gridplay-board game="tictactoe"></gridplay-board>');
  await page.addScriptTag({ path: join(copy, "dist/element/gridplay.js") });
  await page.getByRole("gridcell", { name: "Square 4, empty" }).click();
  await page.getByRole("gridcell", { name: "Square 4, X" }).waitFor();
});
