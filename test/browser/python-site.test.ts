// The site that `gridplay exercise` writes, from a wrong solution to full marks.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { findExercise } from "#check";
import { GAMES, solutionFiles } from "../../packages/check/src/test-support/grade.ts";
import { gridplay } from "../../packages/cli/src/test-support/run.ts";
import { launchChromium } from "../support/chromium.mjs";
import { CHROMEBOOK, violationsIn, visit } from "../support/exercise.mjs";
import { focusRightAfter } from "../support/focus.mjs";
import { serve } from "../support/storybook.mjs";
import { BROWSERS } from "../support/three-browsers.mjs";

const PATIENT = { timeout: 100_000 };

/** A slip of one line, the rule that it breaks, and what that rule expects and gets. */
const SLIPS = {
  quoridor: ["if x == other_x and y == other_y:", "if x == other_x and y == 99:", "occupied", "False", "True"],
  santa: ["self.energy -= 2", "self.energy -= 4", "move-energy", /^\d+$/, /^-?\d+$/],
  gatherer: ["position.x >= grid.width", "position.x > grid.width", "valid-outside", "False", "True"],
  battle: ["get_intelligence() * 2", "get_intelligence() * 3", "archmage-kaboom", "400", "0"],
  botclean: ['print("UP")', 'print( "DOWN")', "on-grid", /UP/, "DOWN"],
};

/** What the stepper says at the step that shows each slip, and a variable that it has on screen then. */
const WRONG_VALUES = {
  quoridor: [/_is_legal_move returns True/, /other_y\s*\d/],
  santa: [/self\.energy is now 1, and was 5/, /energy\s*1/],
  gatherer: [/isValidPosition returns True/, /Point\(x=60/],
  battle: [/hurt is called/, /damage\s*1200/],
  botclean: [/print\( "DOWN"\)/, /rows_away\s*-\d/],
};

const folder = mkdtempSync(join(tmpdir(), "gridplay-sites-"));
const errors = [];
let browser;
let server;

beforeAll(async () => {
  for (const game of GAMES)
    expect((await gridplay(`exercise ${game} --out`, { rest: [join(folder, game)] })).code).toBe(0);
  [browser, server] = await Promise.all([launchChromium(), serve(folder)]);
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  rmSync(folder, { recursive: true });
});

const wrongFiles = (game) => solutionFiles(game, "plain", SLIPS[game].slice(0, 2));

async function expectAccessibleAndInView({ page }) {
  expect(await violationsIn(page)).toEqual([]);
  const size = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
  }));
  expect(size).toEqual(CHROMEBOOK);
}

describe.each(GAMES)("%s", (game) => {
  test("a wrong solution is dropped in, shown its fault on the board, stepped through, mended, and gets full marks", async () => {
    const [right, wrong, rule, expected, actual] = SLIPS[game];
    const student = await visit(browser, `${server.url}${game}/`, errors, { reducedMotion: "reduce" });
    const { view } = student;
    await student.drop(wrongFiles(game));
    await student.press("Check");
    expect(Number.parseFloat(await student.score())).toBeLessThan(100);
    await expectAccessibleAndInView(student);

    await view.locator(`[data-rule="${rule}"] button`).click();
    await view.locator(".gp-py-board svg").first().waitFor();
    await student.idle();
    const [shownExpected, shownActual] = await view.locator(".gp-py-contrast dd").allInnerTexts();
    expect(shownExpected).toMatch(expected);
    expect(shownActual).toMatch(actual);
    await expect.poll(() => student.marked("ran")).not.toEqual([]);
    await expectAccessibleAndInView(student);

    await student.button("Step through your code").click();
    await student.stepUntil(WRONG_VALUES[game][0]);
    expect(await view.getByRole("group", { name: "Variables" }).innerText()).toMatch(WRONG_VALUES[game][1]);
    const line = await view.locator(".gp-py-moment code").innerText();
    await expect.poll(() => student.marked("current"), PATIENT).toEqual([line]);
    await view.locator(".gp-py-board svg").first().waitFor();
    await expectAccessibleAndInView(student);

    await student.mend(wrong, right);
    await student.press("Try this rule again");
    await view.getByText("This rule passes now.").waitFor();
    await student.press("Check all the rules");
    expect(await student.score()).toMatch(/^100 of 100/);

    await student.open("Play");
    if (game === "quoridor") await view.locator('[data-square="e2"]').click({ force: true });
    else await student.button("Play a game").click();
    await view.getByRole("option").nth(1).waitFor({ state: "attached" });
    await student.idle();
    expect(await view.getByRole("alert").count()).toBe(0);
    await expectAccessibleAndInView(student);

    await student.open("Console");
    const examples = view.getByRole("combobox");
    for (let index = (await examples.getByRole("option").count()) - 2; index >= 0; index--) {
      await examples.selectOption({ index });
      await student.press("Run all");
      const counts = await Promise.all(
        ['[data-has-run="false"]', 'li[data-status="failed"]'].map((selector) => view.locator(selector).count()),
      );
      expect(counts, await view.innerText()).toEqual([0, 0]);
    }
    expect(await view.locator('li[data-status="passed"]').count()).toBeGreaterThan(0);
    await expectAccessibleAndInView(student);
  }, 240_000);
});

test.each(["Firefox", "WebKit"])(
  "%s goes from a fault to full marks",
  async (name) => {
    const other = await BROWSERS[name]();
    const [right, wrong] = SLIPS.botclean;
    const textOf = (selector) => other.evaluate((given) => document.querySelector(given)?.textContent ?? "", selector);
    async function click(selector) {
      const { x, y } = await other.evaluate((given) => {
        const { left, top, width, height } = document.querySelector(given).getBoundingClientRect();
        return { x: left + width / 3, y: top + height / 2 };
      }, selector);
      await other.click(x, y);
    }
    try {
      await other.visit(`${server.url}botclean/`, CHROMEBOOK);
      await expect.poll(() => textOf(".cm-content"), PATIENT).toContain("def nextMove");
      await other.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "bot.py"));
        const drop = new Event("drop", { bubbles: true, cancelable: true });
        document.querySelector(".cm-content").dispatchEvent(Object.assign(drop, { dataTransfer }));
      }, wrongFiles("botclean")["bot.py"]);
      await expect.poll(() => textOf(".cm-content"), PATIENT).toContain(wrong);
      await click('[data-command="check"]');
      await expect.poll(() => textOf(".gp-py-score"), PATIENT).toMatch(/^\d\d(\.\d+)? of 100/);
      await click('[data-rule="on-grid"] button');
      await expect.poll(() => textOf(".gp-py-culprit"), PATIENT).toContain(wrong);
      expect(await other.evaluate(() => document.querySelector(".gp-py-board svg").clientHeight)).toBeGreaterThan(200);

      await click(".gp-py-problem .gp-py-link");
      for (const letter of `${right}#`) await other.press(letter);
      await click('[data-command="check"]');
      await expect.poll(() => textOf(".gp-py-score"), PATIENT).toMatch(/^100 of 100/);
    } finally {
      await other.close();
    }
  },
  300_000,
);

test("all of it works by keyboard alone", async () => {
  const student = await visit(browser, `${server.url}quoridor/`, errors);
  const { page, view } = student;
  const { keyboard } = page;
  async function tabTo(locator) {
    for (let presses = 0; !(await locator.evaluate((element) => element.contains(document.activeElement))); presses++) {
      expect(presses).toBeLessThan(40);
      await keyboard.press("Tab");
    }
  }
  const starter = await student.editor.innerText();
  await tabTo(view);
  expect(await student.editor.innerText()).toBe(starter);

  await tabTo(student.editor);
  await keyboard.press("Control+a");
  await keyboard.type("class QuoridorGame:\ndef __init__(self): self.n = 0\n");
  await keyboard.press("Shift+Tab");
  await keyboard.press("Tab");
  await keyboard.type("def move_pawn(self, *given): return True\nplace_fence = is_winner = move_pawn");
  await keyboard.press("Control+Enter");
  await student.idle();
  await keyboard.press("Escape");
  await tabTo(view.locator('[data-rule="turn"]'));
  await keyboard.press("Enter");
  await tabTo(view.getByRole("listbox"));
  await keyboard.press("Home");
  await expect.poll(() => student.marked("ran"), PATIENT).toEqual(["def __init__(self): self.n = 0"]);
  await tabTo(student.button("All rules"));
  await keyboard.press("Enter");
  expect(await page.evaluate(() => document.activeElement.closest("li").dataset.rule)).toBe("turn");

  await tabTo(page.getByRole("tablist"));
  await keyboard.press("ArrowRight");
  await tabTo(view.getByRole("grid"));
  await keyboard.press("ArrowLeft");
  await keyboard.press("Enter");
  await view.getByRole("alert").getByText("q.is_winner(1) disagrees").waitFor();

  await tabTo(page.getByRole("tablist"));
  await keyboard.press("End");
  await tabTo(view.getByRole("textbox"));
  await keyboard.type("for n in (6, 7):\nprint(n * n)\n\n");
  await view.getByText("36\n49").first().waitFor();
});

test("the rules that follow from one mistake are folded under it, and can still be looked at", async () => {
  const student = await visit(browser, `${server.url}quoridor/`, errors, { reducedMotion: "reduce" });
  const { view } = student;
  await student.drop(solutionFiles("quoridor", "terse", ["max(cell, there)", "min(cell, there)"]));
  await student.press("Check");
  const shown = () =>
    view.locator('li[data-status="failed"]:visible').evaluateAll((rows) => rows.map(({ dataset }) => dataset.rule));
  expect(await shown()).toEqual(["fence-blocks-step"]);
  await view.getByText("5 more rules seem to follow from this").click();
  expect(await shown()).toEqual([
    "fence-blocks-step",
    "step",
    "fence-blocks-jump",
    "side-step",
    "diagonal",
    "fair-play",
  ]);
  await expectAccessibleAndInView(student);
  await view.locator('[data-rule="diagonal"] button').click();
  await view.getByText("Follows from another rule: 0 of 4 points").waitFor();
}, 240_000);

test("the focus has moved before the next key can come", async () => {
  const { view, drop, press, button } = await visit(browser, `${server.url}botclean/`, errors);
  await drop(wrongFiles("botclean"));
  await press("Check");
  const [rule, link] = [view.locator('[data-rule="on-grid"] button'), view.getByRole("button", { name: "Go to line" })];
  expect([
    await focusRightAfter(rule, { attribute: "data-command" }),
    await focusRightAfter(link, { attribute: "aria-label" }),
    await focusRightAfter(button("All rules"), { attribute: "data-rule" }),
  ]).toEqual(["all-rules", "bot.py", "on-grid"]);
});

test("two sites of one game on one host each have their own drafts, and a site opens those of 1.0.0", async () => {
  expect((await gridplay("exercise quoridor --out", { rest: [join(folder, "exam")] })).code).toBe(0);
  const context = await browser.newContext({ viewport: CHROMEBOOK });
  const homework = await visit(context, `${server.url}quoridor/`, errors);
  await homework.page.evaluate(() =>
    localStorage.setItem(
      "gridplay-python:quoridor @k3j9x0a1b2",
      '{"id":"k3j9x0a1b2","savedAt":1700000000000,"files":{"Quoridor.py":"homework = 1"}}',
    ),
  );
  await homework.page.reload();
  await homework.editor.getByText("homework = 1").click();
  await homework.page.keyboard.type("2");
  const exam = await visit(context, `${server.url}exam/`, errors);
  expect(await exam.editor.innerText()).toContain("class QuoridorGame");
  const later = await visit(context, `${server.url}quoridor/index.html`, errors);
  expect(await later.editor.innerText()).toContain("homework = 12");
});

test("Python runs under the manual's Content Security Policy, and a cut network is told as one", async () => {
  const context = await browser.newContext({ viewport: CHROMEBOOK });
  const policy = /`(default-src 'none';[^`]+)`/.exec(readFileSync("docs/teach/python.md", "utf8"))[1];
  await context.route(`${server.url}botclean/`, async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "content-type": "text/html", "content-security-policy": policy },
    }),
  );
  const student = await visit(context, `${server.url}botclean/`);
  await context.route("**/pyodide/*", (route) => route.abort("internetdisconnected"));
  await student.press("Check");
  expect(await student.view.getByRole("alert").innerText()).toContain("Check your connection");
  await context.unroute("**/pyodide/*");
  await student.press("Check");
  expect(await student.score()).toBe("0 of 100");
});

test("a page that is opened as a file says how to serve it", async () => {
  const student = await visit(browser, pathToFileURL(join(folder, "santa/index.html")).href, errors);
  await student.press("Check");
  expect(await student.view.getByRole("alert").innerText()).toContain("python3 -m http.server");
});

test("the command writes a rubric into the page, and no solution, and overwrites nothing unasked", async () => {
  const [out, rubric] = [join(folder, "week 7"), join(folder, "rubric.yaml")];
  writeFileSync(rubric, "rules:\n  score: false\n");
  expect((await gridplay("exercise BotClean", { rest: ["--out", out, "--rubric", rubric] })).code).toBe(0);
  expect(readdirSync(out)).toEqual(["exercise.js", "index.html", "pyodide"]);
  const student = await visit(browser, `${server.url}week%207/`, errors);
  await student.press("Check");
  expect(await student.score()).toBe("0 of 20");
  expect(await student.editor.innerText()).toContain(findExercise("botclean").starter["bot.py"].split("\n")[0]);
  expect(await gridplay("exercise santa --out", { rest: [out] })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--force"),
  });
});
