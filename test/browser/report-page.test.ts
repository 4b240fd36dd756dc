import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { toSvg } from "gridplay/figure";
import { embeddedPython } from "gridplay/node";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findingsOf } from "#check";
import { checkWithEvidence, reportPage } from "#pages";
import { fromRoot, gridplay, inEmptyFolder, read, write } from "../../packages/cli/src/test-support/run.ts";
import { launchChromium } from "../support/chromium.mjs";

inEmptyFolder();

const SCRIPT = readFileSync(fromRoot("dist/pages/report.js"), "utf8");
const PATIENT = { interval: 10, timeout: 20_000 };

/** For each game, the file of a correct solution and the slips to make in it. */
const SLIPS = {
  quoridor: ["Quoridor.py", ["if x == other_x and y == other_y:", "if False:"]],
  santa: ["santaclaus.py", ["self.energy -= 2", "self.energy -= 1"], ['symbol = "S"', 'symbol = "X"']],
  gatherer: ["A2_sol.py", ["x = x - 1", "x = x - 2"], ["position.x >= grid.width", "position.x > grid.width"]],
  battle: ["mission06.py", ["get_intelligence() * 2", "get_intelligence() * 3"], ["strength * 2", "strength * 3"]],
  botclean: ["bot.py", ['print("UP")', 'print("DOWN")']],
};

let browser;
const troubles = [];
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(troubles.splice(0)).toEqual([]);
});

const correctCode = (game) =>
  read(fromRoot(`packages/check/src/test-support/solutions/${game}/plain/${SLIPS[game][0]}`));
const checked = new Map();

/** The command's report on a game's broken solution, and the page that it wrote. */
async function checkOf(game) {
  if (!checked.has(game)) {
    const [file, ...slips] = SLIPS[game];
    const code = slips.reduce((text, [old, slip]) => text.replace(old, slip), correctCode(game));
    const { json } = await gridplay(`check ${game} ${write(file, code)} --games 1 --json --html written.html`);
    checked.set(game, { report: json, html: read("written.html"), code });
  }
  return checked.get(game);
}

const faultsOf = (report) => findingsOf(report).map(({ fault }) => fault);

/** Opens a page from a file, with no network. An error, or a request for another file, fails the test. */
async function open(html, options = {}) {
  const url = pathToFileURL(resolve(write("report.html", html))).href;
  const page = await browser.newPage({ offline: true, reducedMotion: "reduce", ...options });
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => !request.url().startsWith(url) && troubles.push(request.url()));
  await page.goto(url);
  return page;
}

const LIGHT_PROJECTOR = { colorScheme: "light", width: 1920 };
const DARK_PHONE = { colorScheme: "dark", width: 320 };

async function expectAccessible(page, { colorScheme, width }) {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const results = await window.axe.run({ resultTypes: ["violations"] });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
}

/** A class with this report's rules: two with its faults, one with its last fault, one with none, one with no file. */
function classOf(report) {
  const passing = (rule) =>
    rule.status === "failed" ? { ...rule, status: "passed", points: rule.maxPoints, follows: undefined } : rule;
  const last = report.rules.findLast(({ status, follows }) => status === "failed" && !follows);
  const keepingLast = (part) => ({ ...part, faults: part.faults.filter(({ ruleId }) => ruleId === last.id) });
  const noFile = { rule: "Python must be able to run the file.", message: "There is no file.", calls: [] };
  return [
    { ...report, name: "Ada" },
    { ...report, name: "Ada" },
    {
      ...report,
      name: "Bo",
      rules: report.rules.map((rule) => (rule === last ? rule : passing(rule))),
      parts: report.parts.map(keepingLast),
    },
    { ...report, name: "Cy", passed: true, score: 100, rules: report.rules.map(passing), parts: [] },
    {
      ...report,
      name: "Di",
      score: 0,
      rules: report.rules.map((rule) => ({ ...rule, status: "not checked", points: 0, follows: undefined })),
      parts: [{ name: "The file", status: "failed", faults: [noFile] }],
    },
  ];
}

const linesIn = (scope, selector) => scope.locator(`.gp-report-code ${selector}`).allTextContents();
const pictureIn = (scope) => scope.locator(".gp-py-board svg").first();

function asInExercise(_, column, row, direction) {
  const [x, y] = ["abcdefghi".indexOf(column), row - 1];
  return { h: `'h' at (${x}, ${y + 1})`, v: `'v' at (${x + 1}, ${y})` }[direction] ?? `(${x}, ${y})`;
}

/** What a picture of this frame says to a screen reader. */
function textOf(game, { state, annotations }) {
  const options = { annotations, viewer: "all", ...(game === "quoridor" && { showCoordinates: "handout" }) };
  const text = /<title>(.*?)<\/title>/s.exec(toSvg(game, state, options))[1].replaceAll("&#x27;", "'");
  return game === "quoridor" ? text.replace(/\b([a-i])(\d)([hv])?\b/g, asInExercise) : text;
}

test.each(Object.keys(SLIPS))(
  "a fault of %s has each frame drawn, beside the whole file with its line marked",
  async (game) => {
    const { report, html, code } = await checkOf(game);
    expect(report).not.toHaveProperty("evidence");
    expect(html).not.toMatch(/codemirror|pyodide/i);
    const page = await open(html);
    const faults = faultsOf(report).filter(({ frames }) => frames);
    expect(faults.length).toBeGreaterThan(0);
    for (const { ruleId, frames, source } of faults) {
      const card = page.locator(`#student-${ruleId}`);
      const expectFrame = (frame) =>
        expect.poll(() => pictureIn(card).getAttribute("aria-label"), PATIENT).toBe(textOf(game, frame));
      await expectFrame(frames.at(-1));
      expect((await pictureIn(card).boundingBox()).width).toBeGreaterThan(280);
      expect((await linesIn(card, "[data-line]")).join("")).toBe(code);
      expect(await linesIn(card, "mark")).toEqual([`${code.split("\n")[source.line - 1]}\n`]);
      expect(await linesIn(card, '[data-has-run="true"]')).not.toEqual([]);
      for (const frame of frames) {
        await card.getByRole("option").nth(frame.call).dispatchEvent("click");
        await expectFrame(frames.findLast(({ call }) => call === frame.call));
      }
    }
    await expectAccessible(page, DARK_PHONE);
  },
);

test("the keyboard alone reaches a replay, steps through it, and goes back to the marked line", async () => {
  const { report, html } = await checkOf("quoridor");
  const [{ calls, frames }] = faultsOf(report);
  const page = await open(html);
  const list = page.getByRole("listbox").first();
  async function tabTo(locator, key) {
    const press = () => page.keyboard.press(key).then(() => locator.evaluate((element) => element.matches(":focus")));
    await expect.poll(press, PATIENT).toBe(true);
  }
  await tabTo(list, "Tab");
  const chosen = () => list.getByRole("option", { selected: true }).locator("code").textContent();
  const shaded = async () => (await linesIn(page, '[data-has-run="true"]')).map((line) => line.trim());
  expect(await chosen()).toBe(calls.at(-1));
  expect(await page.locator("figcaption").first().textContent()).toBe(frames.at(-1).caption);
  expect(await shaded()).toContain("if False:");
  await page.keyboard.press("Home");
  await expect.poll(chosen).toBe(calls[0]);
  expect([await linesIn(page, "mark"), (await shaded()).includes("if False:")]).toEqual([[], false]);
  await page.keyboard.press("ArrowDown");
  await expect.poll(chosen).toBe(calls[1]);
  expect(await pictureIn(page).getAttribute("aria-label")).toBe(textOf("quoridor", frames[1]));

  await tabTo(page.getByRole("button", { name: /^Go to line/ }), "Shift+Tab");
  await page.keyboard.press("Enter");
  const isMarkInView = () =>
    page.locator(":focus mark").evaluate((mark) => {
      const { x, y } = mark.getBoundingClientRect();
      return document.elementFromPoint(x + 60, y + 5) === mark;
    });
  await expect.poll(isMarkInView, PATIENT).toBe(true);
  await expectAccessible(page, LIGHT_PROJECTOR);
});

test("on paper, a finding has its own lines, and the whole file stands once", async () => {
  const { html, code } = await checkOf("santa");
  const page = await open(html);
  await pictureIn(page).waitFor();
  await page.emulateMedia({ media: "print" });
  expect((await page.locator(".gp-report-paper [data-line]:visible").allTextContents()).join("")).toBe(code);
  expect(await linesIn(page, 'span[data-has-run="false"]:visible')).toEqual([]);
  expect(await linesIn(page, "mark:visible")).toHaveLength(2);
  const cutOff = await page
    .locator(".gp-py-scroll, .gp-py-steps")
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).length);
  expect(cutOff).toBe(0);
});

test("each student's own page marks the line in their helper, notebook or UTF-16 file, and has nothing of another's", async () => {
  const bot = correctCode("botclean");
  const cells = [
    { cell_type: "markdown" },
    ...["one = 1", "two = 2\nthree = 1 / 0", bot].map((source) => ({ cell_type: "code", source })),
  ];
  write("class/Ann/bot.py", `import helper\nhelper.boom()\n${bot}`);
  write("class/Ann/helper.py", "# of Ann\r\r\ndef boom():\r\n    return [][0]\r\n");
  write("class/Ann/unused.py", "# never run");
  write("class/Bob/bot.ipynb", JSON.stringify({ cells }));
  write("class/Cyd/bot.py", Buffer.from(`\ufeff# né\nif True\n${bot}`, "utf16le"));
  await gridplay("check botclean --class class --games 1 --html {name}.html");
  for (const [name, files, number, line] of [
    ["Ann", ["bot.py", "helper.py"], "4", "    return [][0]\n"],
    ["Bob", ["bot.ipynb"], "2", "three = 1 / 0\n"],
    ["Cyd", ["bot.py"], "2", "if True\n"],
  ]) {
    const page = await open(read(`${name}.html`));
    const mark = page.locator(".gp-report-code mark").first();
    expect([await mark.getAttribute("data-line"), await mark.textContent()]).toEqual([number, line]);
    expect((await page.locator(".gp-report-paper p").allTextContents()).sort()).toEqual(files);
    const text = await page.locator("main").textContent();
    expect(["Ann", "Bob", "Cyd"].filter((each) => text.includes(each))).toEqual([name]);
  }
});

test("the gatherer's specks are named, and so is a cell that is off the grid", async () => {
  const { report, html } = await checkOf("gatherer");
  const page = await open(html);
  const labels = (id) => page.locator(`#student-${id} .gp-py-callouts`).innerText();
  const [{ x, y }] = faultsOf(report)
    .find(({ ruleId }) => ruleId === "next-position")
    .frames.at(-1).state.gatherers;
  await expect.poll(() => labels("next-position"), PATIENT).toContain(`gatherer (${x}, ${y})`);
  await expect.poll(() => labels("valid-outside"), PATIENT).toMatch(/^cell \(60, \d+\), off the grid$/);
});

test("a class's page says who failed what, and opens each report, with no JavaScript", async () => {
  const { report } = await checkOf("santa");
  const failed = report.rules.filter(({ status }) => status === "failed");
  const fault = faultsOf(report).find(({ ruleId }) => ruleId === failed.findLast(({ follows }) => !follows).id);
  const page = await open(reportPage(classOf(report), SCRIPT), { javaScriptEnabled: false });
  const failuresOf = (name) => page.getByRole("row", { name }).first().getByRole("cell", { name: "failed" }).count();
  expect([await failuresOf(/^Ada/), await failuresOf(/^Bo/), await failuresOf(/^Cy/)]).toEqual([failed.length, 1, 0]);
  expect(await page.locator("#unrun dl").innerText()).toMatch(/^Di\s+There is no file\.$/);
  expect(await page.locator("article .gp-py-score b").last().textContent()).toBe("0 of 100");
  const commonest = page.locator("#common .gp-report-common").first();
  expect(await commonest.innerText()).toMatch(/^3 of 4/);
  expect(await commonest.getByRole("link").allTextContents()).toEqual(["Ada", "Ada", "Bo"]);

  await commonest.getByRole("link", { name: "Bo" }).click();
  expect(await page.getByRole("heading", { level: 1 }).allTextContents()).toEqual(["Bo"]);
  const text = await page.locator(":target").innerText();
  for (const piece of [fault.rule, fault.source.text, fault.board, ...fault.calls]) expect(text).toContain(piece);
  await page.getByRole("link", { name: "Back to the class" }).click();
  expect(await page.getByRole("heading", { level: 1 }).allTextContents()).toEqual(["A class of 5 students"]);
});

test("the class's table sorts by any column, by mouse and by keyboard, and stays sorted after a student's report", async () => {
  const students = classOf((await checkOf("santa")).report).slice(1);
  const [ada, bo, cy] = students;
  const page = await open(
    reportPage([{ ...cy, name: "cy 10" }, { ...bo, score: 9 }, { ...cy, name: "Cy 9" }, ada], SCRIPT),
  );
  async function expectOrder(heading, direction, names) {
    await expect.poll(() => page.locator("tbody th a").allTextContents()).toEqual(names);
    const sorted = page.locator("th[aria-sort]");
    expect([await sorted.textContent(), await sorted.getAttribute("aria-sort")]).toEqual([heading, direction]);
  }
  const heading = (name) => page.getByRole("button", { name, exact: true });
  await heading("Student").click();
  await expectOrder("Student", "ascending", ["Ada", "Bo", "Cy 9", "cy 10"]);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expectOrder("Score", "ascending", ["Bo", "Ada", "cy 10", "Cy 9"]);
  await page.keyboard.press("Space");
  await expectOrder("Score", "descending", ["cy 10", "Cy 9", "Ada", "Bo"]);
  await heading("move-energy").click();
  await page.locator("tbody").getByRole("link", { name: "Ada" }).click();
  await page.getByRole("link", { name: "Back to the class" }).click();
  await expectOrder("move-energy", "ascending", ["Ada", "cy 10", "Bo", "Cy 9"]);
});

test("a class's page passes axe and fits a phone, and so does that of a student whose file could not be run", async () => {
  const page = await open(reportPage(classOf((await checkOf("gatherer")).report), SCRIPT));
  await expectAccessible(page, LIGHT_PROJECTOR);
  await expectAccessible(page, DARK_PHONE);
  await page.locator("#unrun").getByRole("link").click();
  await expectAccessible(page, DARK_PHONE);
});

test("on a phone, a link to a student's last fault lands on its title, and stays there as the boards are made", async () => {
  const { report } = await checkOf("santa");
  const page = await open(reportPage(classOf(report), SCRIPT), { viewport: { width: 390, height: 800 } });
  await page.locator("#common .gp-report-common").first().getByRole("link", { name: "Ada" }).first().click();
  const boards = faultsOf(report).filter(({ frames }) => frames).length;
  await expect.poll(() => page.locator(".gp-py-board").count(), PATIENT).toBe(boards);
  const { y } = await page.locator(":target").boundingBox();
  expect([y > 0, y < 150]).toEqual([true, true]);
});

test("a class of 100 is under 3 MB, and makes boards only for the student who is on show", async () => {
  const files = { "A2_sol.py": (await checkOf("gatherer")).code };
  const report = await checkWithEvidence("gatherer", { files, python: embeddedPython(), games: 1 });
  const students = Array.from({ length: 100 }, (_, index) => ({ ...report, name: `Student ${index}` }));
  const html = reportPage(students, SCRIPT);
  expect(html.length).toBeLessThan(3_000_000);
  const page = await open(html);
  expect(await page.locator(".gp-py-board").count()).toBe(0);
  await page.locator("#row-student-70").click();
  const boards = faultsOf(report).filter(({ frames }) => frames).length;
  await expect.poll(() => page.locator("#student-70 .gp-py-board").count(), PATIENT).toBe(boards);
  await page.reload();
  await expect.poll(() => page.locator("#student-70 .gp-py-board").count(), PATIENT).toBe(boards);
  expect(await page.locator(".gp-py-board").count()).toBe(boards);
});

test("names, and all that comes from a student's code, stay text", async () => {
  const text = `</title></script><!--<script>"'><img src=x onerror="console.error(1)">&amp;$&`;
  const { report } = await checkOf("botclean");
  const spoil = (fault) => ({
    ...fault,
    message: text,
    expected: text,
    calls: [text, text],
    board: text,
    cause: text,
    source: { file: text, line: 1, text },
    frames: fault.frames.map((frame) => ({ ...frame, caption: text })),
  });
  const student = {
    ...report,
    name: text,
    file: `${text}.py`,
    notes: [text],
    evidence: { files: { [text]: text }, traces: {} },
    rules: report.rules.map((rule) => ({ ...rule, title: text, detail: text })),
    parts: report.parts.map((part) => ({ ...part, detail: text, faults: part.faults.map(spoil) })),
  };
  const countTags = (page) => page.evaluate(() => [document.scripts.length, document.images.length]);
  const own = await open(reportPage(student, SCRIPT));
  expect(await own.title()).toBe(`BotClean: ${text}`);
  const shown = [".gp-report-code mark", "figcaption", ".gp-py-steps code", ".gp-py-contrast dd", ".gp-py-problem p"];
  for (const selector of [...shown, "h1", ".gp-py-callout"])
    expect(await own.locator(selector).first().textContent()).toContain(text);
  expect(await countTags(own)).toEqual([1, 0]);
  const ofClass = await open(reportPage([student], SCRIPT));
  expect(await ofClass.locator("tbody th a").textContent()).toBe(text);
  expect(await ofClass.locator("th[title]").first().getAttribute("title")).toContain(text);
  expect(await countTags(ofClass)).toEqual([1, 0]);
});

test("a page with nothing to draw or to sort holds no script", async () => {
  const [, , , perfect] = classOf((await checkOf("botclean")).report);
  for (const reports of [perfect, []]) expect(reportPage(reports, SCRIPT)).not.toContain("<script");
});
