// Stepping through a student's code, by keyboard alone.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { solutionFiles } from "../../packages/check/src/test-support/grade.ts";
import { launchChromium } from "../support/chromium.mjs";
import { serveApp, visit } from "../support/exercise.mjs";

const PATIENT = { timeout: 100_000 };
const errors = [];
let browser;
let app;

beforeAll(async () => {
  [browser, app] = await Promise.all([launchChromium(), serveApp()]);
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), app?.close()]));

/** Checks Quoridor with a slip, and opens its first finding. `tabTo` presses Tab until a control has the focus. */
async function atFinding(slip) {
  const defaultCode = solutionFiles("quoridor", "plain", slip)["Quoridor.py"];
  const student = await visit(browser, app.urlFor({ game: "quoridor", defaultCode }), errors, {
    viewport: { width: 1366, height: 768 },
  });
  async function tabTo(selector, key = "Tab") {
    for (let presses = 0; !(await student.page.locator(`${selector}:focus`).count()); presses++) {
      expect(presses).toBeLessThan(40);
      await student.page.keyboard.press(key);
    }
  }
  async function enter(selector, key) {
    await tabTo(selector, key);
    await student.page.keyboard.press("Enter");
    await student.idle();
  }
  await enter('[data-command="check"]');
  await enter('[data-status="failed"] > button');
  await student.view.locator('[data-command="trace"]:not([aria-disabled])').waitFor();
  return { ...student, tabTo, enter, moment: () => student.view.locator(".gp-py-moment").innerText() };
}

test("a fence that is stored one cell off is found in the call before the one that fails", async () => {
  const student = await atFinding(["grid[y][x] = True", "grid[y][x - 1] = True"]);
  const { page, view } = student;
  await student.enter('[data-command="trace"]');
  await expect.poll(student.moment, PATIENT).toContain("move_pawn is called.");
  await student.tabTo("select", "Shift+Tab");
  await page.keyboard.press("ArrowUp");
  await view.getByText("place_fence is called.").waitFor();
  await student.tabTo('[data-command="step-over"]');
  for (let presses = 0; !(await student.moment()).includes("[8][3] is now True, and was False"); presses++) {
    expect(presses).toBeLessThan(12);
    await page.keyboard.press("Enter");
  }
  await expect.poll(() => student.marked("ran"), PATIENT).toEqual(["grid[y][x - 1] = True"]);
  const row = view.locator('[data-name="grid"] tbody tr').nth(8);
  expect(await row.locator("td").nth(3).locator("mark").innerText()).toBe("True");
  expect(await view.locator('[data-name="grid"] td mark').count()).toBe(1);

  await student.enter('[data-command="step-out"]');
  expect(await student.moment()).toContain("place_fence returns True.");
  await student.enter('[data-command="close-trace"]', "Shift+Tab");
  await view.locator('[data-command="trace"]:focus').waitFor();

  await student.enter('[data-command="retry"]', "Shift+Tab");
  await view.getByText("This rule still fails.").waitFor();
  await student.mend("grid[y][x - 1] = True", "grid[y][x = True");
  await student.press("Try this rule again");
  expect(await view.getByRole("alert").innerText()).toContain("is not valid Python");
  expect(await page.evaluate(() => window.reports.length)).toBe(1);
}, 240_000);

test("an exception opens where it is raised, and is followed out through the student's functions", async () => {
  const student = await atFinding(["self._horizontal[y + 1][x]", "self._horizontal[y + 2][x]"]);
  const { page, view } = student;
  const way = await view
    .getByRole("list", { name: "The calls that led to the error" })
    .getByRole("button")
    .allInnerTexts();
  expect(way).toEqual(["move_pawn, line 26", "_is_legal_move, line 100", "_open_neighbours, line 87"]);
  await student.enter('[data-command="trace"]');
  await expect.poll(student.moment, PATIENT).toContain("Line 87 raises IndexError('list index out of range').");
  expect(await view.locator(".gp-py-stack code").last().innerText()).toBe("_open_neighbours(x=4, y=8)");
  await student.stepUntil(/The IndexError comes back to line 26/);
  await page.keyboard.press("ArrowLeft");
  await student.enter(".gp-py-stack li:first-child button");
  expect(await student.moment()).toContain("Line 26 runs next.");

  // The lines are followed through an edit.
  await student.mend("def move_pawn", "# One more line.\n    def move_pawn");
  await student.button("Go to line 87").click();
  await student.editor.locator(".cm-focused").waitFor();
  await page.keyboard.type("#");
  expect(await student.editor.innerText()).toContain("#if not self._horizontal[y + 2][x]");
}, 240_000);

test("a call that never ends keeps its last thousand steps", async () => {
  const student = await atFinding([
    "        self._winner = None\n",
    "        while self._turn:\n            self._turn += 1\n",
  ]);
  await student.enter('[data-command="trace"]');
  await student.view.getByText("of the last 1000").waitFor(PATIENT);
  expect(await student.moment()).toContain("while self._turn:");
  await student.enter('[data-command="last"]');
  expect(await student.moment()).toContain("Here the call was stopped after too many steps.");
}, 240_000);
