// Code that goes wrong, and pages that are set up wrong.
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { solutionFiles } from "../../packages/check/src/test-support/grade.ts";
import { launchChromium } from "../support/chromium.mjs";
import { serveApp, visit } from "../support/exercise.mjs";

const errors = [];
let browser;
let app;
beforeAll(async () => {
  [browser, app] = await Promise.all([launchChromium(), serveApp()]);
});
afterAll(() => Promise.all([browser?.close(), app?.close()]));
afterEach(() => expect(errors.splice(0)).toEqual([]));

describe("a robot", () => {
  let student;
  beforeAll(async () => {
    student = await visit(browser, app.urlFor({ game: "botclean", defaultView: "play" }), errors, {
      reducedMotion: "reduce",
    });
    return () => student.page.close();
  });

  async function run(text) {
    await student.button("Drafts").click();
    await student.button("Start over").click();
    await student.drop({ "bot.py": text });
    await student.press("Play a game");
  }
  const told = () => student.view.getByRole("alert").innerText();

  test.each([
    ["a syntax error", "x = 1\nif x = 2:\n    pass\n", "SyntaxError", "if x = 2:"],
    ["an exception", "def f():\n    return [][0]\nf()\n", "IndexError", "return [][0]"],
    [
      "endless recursion",
      "class A:\n    def __str__(self): return str(self)\nprint(A())\n",
      "RecursionError",
      "def __str__(self): return str(self)",
    ],
    ["a flood", "x = 1\nwhile x: print('again' * 20)\n", "printing too much", "while x: print('again' * 20)"],
    ["an endless loop", "x = 1\nwhile x: x += 1\n", "too many steps", "while x: x += 1"],
    [
      "a list that fills the memory",
      "rows = []\nwhile 1: rows.append([0] * 9999)\n",
      "too much memory",
      "while 1: rows.append([0] * 9999)",
    ],
    [
      "a loop that never leaves its try",
      "while True:\n    try:\n        while True: pass\n    except: pass\n",
      "too many steps",
      "while True: pass",
    ],
    [
      "a catch-all loop inside another",
      "def ask():\n    while True:\n        try: return int(input())\n        except: continue\nwhile True:\n    try: ask()\n    except: pass\n",
      "too many steps",
      "while True:",
    ],
  ])("%s is stopped, and shown at its line", async (_, text, message, line) => {
    await run(text);
    expect(await told()).toContain(message);
    expect(await student.marked("culprit")).toEqual([line]);
    expect(await student.marked("error")).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ["a loop that catches everything", "while True:\n    try: int('x')\n    except: pass\n", "too many steps"],
    ["a loop inside Python itself", "import itertools\nall(itertools.repeat(1))\n", "without a pause"],
    ["a look for the page's JavaScript", "import js\n", "No module named 'js'"],
    ["a move that is returned", "def nextMove(): return 'UP'\nnextMove()\n", "must be printed, not returned"],
    ["a socket", "import socket\nsocket.socket()\n", "PermissionError"],
    ["the end of Python", "import os\nos._exit(1)\n", "brought Python down"],
  ])("%s is told, and the next run works", async (_, text, message) => {
    await run(text);
    expect(await told()).toContain(message);
    await run("print('CLEAN')");
    expect(await student.view.getByRole("alert").count()).toBe(0);
    expect(await student.view.getByRole("slider").getAttribute("max")).toBe("200");
  });

  test("Stop ends a run at once, and an error goes with the edit that may mend it", async () => {
    await run("print(oops)\n");
    expect(await student.marked("error")).toHaveLength(1);
    await student.mend("print(oops)", "all(iter(object, 0))");
    expect(await student.marked("error")).toEqual([]);
    await student.button("Play a game").click();
    await student.press("Stop");
    expect(await told()).toBe("You stopped it.");
    expect(await student.editor.innerText()).toContain("all(iter(object, 0))");
  });

  test("each step keeps all that was printed at it, and no more", async () => {
    await run(
      "import sys\nrow = input()[0]\nprint('DOWN')\nif row == '2':\n    print('one', file=sys.stderr)\n    print('<b>two</b>', file=sys.stderr)\n",
    );
    expect(await told()).toContain("off the grid");
    const printed = [];
    for (const step of [3, 2, 1]) {
      await student.view.getByRole("slider").fill(`${step}`);
      printed.push((await student.view.locator(".gp-py-printed pre").innerText()).trim());
    }
    expect(printed).toEqual(["DOWN", "DOWN\none\n<b>two</b>", "DOWN"]);
  });
});

test("input() and top-level code that fails show at their lines in a check, and the console goes on after an error", async () => {
  const student = await visit(browser, app.urlFor({ game: "battle" }), errors);
  await student.drop(solutionFiles("battle", "plain", ["return strength * 2", "return int(input())"]));
  await student.press("Check");
  expect(await student.marked("error")).toEqual([expect.stringContaining("waited for input()")]);
  expect(await student.marked("culprit")).toEqual(["return int(input())"]);

  await student.drop({
    "helper.py": "def greet():\n    return nobody\n",
    "mission06.py": "import helper\nhelper.greet()\nhalf = 21\n",
  });
  await student.press("Check");
  await expect.poll(() => student.marked("culprit")).toEqual(["return nobody"]);
  await student.open("Console");
  for (const line of ["half += 0", "1 / 0", "half * 2"]) {
    await student.view.getByRole("textbox").fill(line);
    await student.press("Enter");
  }
  const rows = await student.view.locator('[data-has-run="true"]').allInnerTexts();
  expect(rows.slice(1)).toEqual([expect.stringContaining("ZeroDivisionError"), expect.stringMatching(/42$/)]);
  await student.page.close();
});

test("clicks call the student's methods, a double click once, and the first disagreement is pointed out", async () => {
  const student = await visit(browser, app.urlFor({ game: "quoridor", defaultView: "play" }), errors);
  const { view } = student;
  const calls = async () => (await view.getByRole("option").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  async function tap(selector, clickCount = 1) {
    await view.locator(selector).first().click({ force: true, clickCount });
    await student.idle();
  }
  await student.drop(solutionFiles("quoridor", "terse", ["self._fences.add(fence)", "pass"]));
  await tap('[data-square="e2"]', 2);
  await tap('[data-square="a1"]');
  await tap('[data-fence="e2h"]');
  await tap('[data-square="e3"]');
  expect((await calls()).slice(1)).toEqual([
    "q.move_pawn(1, (4, 1)) True",
    "q.move_pawn(2, (0, 0)) False",
    "q.place_fence(2, 'h', (4, 2)) True",
    "q.move_pawn(1, (4, 2)) True",
  ]);
  expect(await view.getByRole("alert").innerText()).toContain("A pawn cannot step through a fence.");
  await student.drop({ "mended.py": solutionFiles("quoridor", "terse")["Quoridor.py"] });
  await student.press("Replay my moves");
  expect([(await calls()).at(-1), await view.getByRole("alert").count()]).toEqual(["q.move_pawn(1, (4, 2)) False", 0]);
  await student.page.close();
});

test.each([
  ["no files", () => false, "nothing/pyodide"],
  ["no WebAssembly file", (name) => !name.endsWith(".wasm"), "pyodide.asm.wasm gives 404"],
])("a site with %s says what to install and serve", async (name, isServed, detail) => {
  const place = name === "no files" ? "nothing" : "partial";
  mkdirSync(join(app.folder, place));
  for (const file of readdirSync(join(app.folder, "pyodide")).filter(isServed))
    symlinkSync(`../pyodide/${file}`, join(app.folder, place, file));
  const student = await visit(browser, app.urlFor({ game: "santa", indexURL: place }));
  await student.press("Check");
  const message = await student.view.getByRole("alert").innerText();
  expect(message).toContain(detail);
  expect(message).toContain("install the npm package pyodide, and serve the files of node_modules/pyodide at http");
  await student.page.close();
});

test("Python is loaded only when it is asked for, with a progress bar, also from a server that knows no .mjs", async () => {
  const context = await browser.newContext();
  const asked = [];
  await context.route("**/pyodide/*", async (route) => {
    asked.push(route.request().url());
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  const student = await visit(context, app.urlFor({ game: "botclean", defaultCode: "print('CLEAN')" }));
  for (const name of ["Play", "Console", "Results"]) await student.open(name);
  expect([asked, student.page.workers()]).toEqual([[], []]);
  await student.button("Check").click();
  await student.page.getByRole("progressbar", { name: "Loading Python" }).waitFor();
  await student.idle();
  expect(await student.score()).toMatch(/^20\.\d+ of 100/);
  await context.close();
});
