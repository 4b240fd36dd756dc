// What a beginner begins with: the task, and Run.
import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findExercise } from "#check";
import { GAMES, solutionFiles } from "../../packages/check/src/test-support/grade.ts";
import { launchChromium } from "../support/chromium.mjs";
import { CHROMEBOOK, serveApp, violationsIn, visit } from "../support/exercise.mjs";

const PHONE = { width: 360, height: 640 };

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

const studentOf = (props) => visit(browser, app.urlFor(props), errors);
const printed = ({ view }) => view.getByRole("group", { name: "Printed" }).textContent();
const told = ({ view }) => view.getByRole("alert").innerText();

async function expectAccessible({ page }) {
  expect(await violationsIn(page, ".gp-py")).toEqual([]);
}

async function run(student, name, text) {
  await student.editor.click();
  await student.page.keyboard.press("Control+a");
  await student.page.keyboard.insertText(text);
  await student.press("Run");
  expect(await student.view.getByRole("status").innerText()).toContain(name);
}

test.each(GAMES)("a first visit to %s opens on the task, which fits a laptop and a phone", async (game) => {
  const student = await studentOf({ game });
  const task = student.view.getByRole("group", { name: "The task" });
  expect(await task.getByRole("heading").count()).toBeGreaterThan(3);
  await expectAccessible(student);
  for (const size of [CHROMEBOOK, PHONE]) {
    await student.page.setViewportSize(size);
    const overflows = await task.evaluate((box) =>
      [box, document.documentElement].map((each) => each.scrollWidth - each.clientWidth),
    );
    expect(overflows).toEqual([0, 0]);
  }
});

test("the task scrolls by keyboard, and keeps its place behind another view and through a reload", async () => {
  const student = await studentOf({ game: "santa" });
  const task = student.view.getByRole("group", { name: "The task" });
  const rest = () => task.evaluate((box) => Math.round(box.scrollHeight - box.clientHeight - box.scrollTop));
  await task.press("End");
  await expect.poll(rest, { timeout: 30_000 }).toBeLessThan(2);
  await student.open("Console");
  await student.open("Task");
  expect(await rest()).toBeLessThan(2);
  await student.page.reload();
  expect(await rest()).toBeLessThan(2);
});

test("Run shows both streams in order, an error at its line, and the usual limits", async () => {
  const student = await studentOf({ game: "quoridor" });
  const runs = (text) => run(student, "Quoridor.py", text);
  await runs("import sys\nprint(1)\nprint(2, file=sys.stderr)\nprint(__name__)\nsys.exit('bye')");
  expect([await printed(student), await student.view.getByRole("alert").count()]).toEqual(["1\n2\n__main__\nbye\n", 0]);

  for (const [text, shown, error, line] of [
    ["def f():\n    return [][0]\nprint('before')\nf()", "before\n", "IndexError", "return [][0]"],
    ["print(1)\nif x = 2: pass", "", "SyntaxError", "if x = 2: pass"],
    ["print(1)\nwhile True: pass", "1\n", "too many steps", "while True: pass"],
    ["while True: print('again' * 20)", /is left out/, "printing too much", "while True: print('again' * 20)"],
  ]) {
    await runs(text);
    expect(await printed(student)).toEqual(shown instanceof RegExp ? expect.stringMatching(shown) : shown);
    expect(await told(student)).toContain(error);
    await expect.poll(() => student.marked("culprit")).toEqual([line]);
  }
  await expectAccessible(student);
});

test("input() is answered from the keyboard, and the run goes on with the same chance", async () => {
  const student = await studentOf({ game: "santa" });
  const { keyboard } = student.page;
  const text = `import random
print(random.random())
while True:
    try:
        size = int(input("Size? "))
        break
    except:
        print("No number")
print(size * 2, open("board3.txt").readline())`;
  await run(student, "santaclaus.py", text);
  const first = await printed(student);
  expect(first).toMatch(/^0\.\d+\nSize\? $/);
  await expectAccessible(student);
  for (const line of ["", "é", "21"]) {
    await keyboard.type(`${line}\n`);
    await student.idle();
  }
  expect(await printed(student)).toBe(`${first}\nNo number\nSize? é\nNo number\nSize? 21\n42 3 3\n\n`);
  expect(await student.page.locator(":focus").getAttribute("aria-label")).toBe("Printed");
  await student.press("Run");
  expect(await printed(student)).not.toBe(first);
});

test("a bot is sent the task's sample, or the student's own input", async () => {
  const student = await studentOf({ game: "botclean" });
  await student.drop(solutionFiles("botclean", "plain"));
  await student.press("Run");
  expect(await printed(student)).toBe("RIGHT\n");
  await student.view.getByRole("textbox").fill("0 0\nd----\n-----\n-----\n-----\n-----");
  await student.press("Run bot.py");
  expect(await printed(student)).toBe("CLEAN\n");
  await expectAccessible(student);
});

test("A2_base.py runs the student's functions, and a mistake is shown in the student's file", async () => {
  const student = await studentOf({ game: "gatherer" });
  await student.page.getByRole("combobox", { name: "File" }).selectOption("A2_base.py");
  const heights = await student.editor
    .locator(".cm-line")
    .evaluateAll((lines) => lines.map((line) => line.clientHeight));
  expect(Math.max(...heights)).toBeLessThan(1.5 * Math.min(...heights));
  await student.press("Run");
  expect(await printed(student)).toContain("createEntities in A2_sol.py returns nothing yet");

  await student.drop(solutionFiles("gatherer", "plain", ["x = gatherer.position.x", "x = gatherer.x"]));
  await student.press("Run A2_base.py");
  expect(await told(student)).toContain("AttributeError");
  await expect.poll(() => student.marked("culprit")).toEqual(["x = gatherer.x"]);

  await student.drop(solutionFiles("gatherer", "plain"), "under Drafts");
  await student.press("Run A2_base.py");
  expect(await printed(student)).toMatch(/The gatherer reached the resource after \d+ ticks/);
});

test("the battle's starter plays once its Fighter is written", async () => {
  const student = await studentOf({ game: "battle" });
  await student.press("Run");
  expect(await told(student)).toContain("Fighter.__init__ must call super().__init__()");
  const starter = findExercise("battle").starter["mission06.py"];
  const written = starter
    .replace(/^ +pass$/m, "        super().__init__()")
    .replace(/^ +pass$/m, "        enemy_team.get_rand_alive().receive_damage(60)");
  await run(student, "mission06.py", written);
  expect(await printed(student)).toMatch(/Round 1.*Team [AB] wins!/s);
});

test("the page opens the zip that its Download wrote", async () => {
  const files = { ...solutionFiles("quoridor", "plain"), "helper.py": "print('é')\n" };
  const first = await studentOf({ game: "quoridor" });
  await first.drop(files);
  const [download] = await Promise.all([first.page.waitForEvent("download"), first.button("Download").click()]);
  const second = await studentOf({ game: "quoridor" });
  await second.drop({ [download.suggestedFilename()]: readFileSync(await download.path()) }, "Added helper.py");
  await second.page.getByRole("combobox", { name: "File" }).selectOption("helper.py");
  await second.press("Run");
  expect(await printed(second)).toBe("é\n");
});
