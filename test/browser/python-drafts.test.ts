import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { launchChromium } from "../support/chromium.mjs";
import { CHROMEBOOK, serveApp, studentAt, violationsIn, visit } from "../support/exercise.mjs";
import { serveStorybook, storybookEntries } from "../support/storybook.mjs";

const errors = [];
let browser;
let app;
let storybook;
let context;
beforeAll(async () => {
  [browser, app, storybook] = await Promise.all([launchChromium(), serveApp({ react: 18 }), serveStorybook()]);
});
afterAll(() => Promise.all([browser?.close(), app?.close(), storybook?.close()]));
beforeEach(async () => {
  context = await browser.newContext({ viewport: CHROMEBOOK });
});
afterEach(async () => {
  await context.close();
  expect(errors.splice(0)).toEqual([]);
});

const openTab = (game = "quoridor") => visit(context, app.urlFor({ game }), errors);
const textOf = async ({ editor }) => (await editor.locator(".cm-line").allTextContents()).join("\n");

async function write({ page, editor }, text) {
  await editor.click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type(text);
}

async function reload(student) {
  await student.page.reload();
  await student.editor.waitFor();
}

const draftsOf = ({ page }) => page.locator('.gp-py-popup > [data-command="open-draft"]');
const previewsOf = (student) => draftsOf(student).locator("code").allTextContents();

async function downloaded({ page, button }, label = "Download") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(label).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

async function expectAccessible({ page }) {
  expect(await violationsIn(page, ".gp-py-editor")).toEqual([]);
}

const solution = (mark) => `class QuoridorGame:\n    mark = ${mark}`;

test("two tabs keep their own drafts over a reload, and a later visit finds both", async () => {
  const [one, other] = [await openTab(), await openTab()];
  await write(one, "first = 'é'");
  await write(other, "second = 2");
  await Promise.all([reload(one), reload(other)]);
  expect([await textOf(one), await textOf(other)]).toEqual(["first = 'é'", "second = 2"]);
  await Promise.all([one.page.close(), other.page.close()]);

  const later = await openTab();
  expect(await textOf(later)).toBe("second = 2");
  await later.button("Drafts").click();
  await draftsOf(later).filter({ hasText: "first = 'é'" }).click();
  expect(await downloaded(later)).toEqual(["Quoridor.py", Buffer.from("first = 'é'")]);
  expect(await textOf(await openTab("battle"))).toContain("class Fighter");
});

test("a dropped file loses nothing: the text before it is an undo away, and under Drafts", async () => {
  const student = await openTab();
  await write(student, "mine = 1");
  await student.drop(
    {
      "final (2).py": Buffer.from("\ufeffclass QuoridorGame:\r\n    zoë = 1\r\n", "utf16le"),
      "report.pdf": "%PDF",
      "all.zip": "PK",
    },
    "final",
  );
  expect(await textOf(student)).toBe("class QuoridorGame:\n    zoë = 1\n");
  expect(await student.page.locator(".gp-py-foot [role=status]").innerText()).toBe(
    "Opened final.py as Quoridor.py. all.zip was left out. It is damaged, or not a zip. report.pdf was left out. Only .py files, notebooks and a zip of them are taken. The code from before is under Drafts.",
  );
  await student.button("Drafts").click();
  expect(await previewsOf(student)).toEqual(["mine = 1"]);
  await student.editor.click({ position: { x: 60, y: 450 } });
  await student.page.keyboard.press("Control+z");
  expect(await textOf(student)).toBe("mine = 1");
});

test("a second tab keeps its code through typing in the first, a reload and Start over", async () => {
  const one = await openTab();
  await write(one, "x = 1");
  const other = await openTab();
  await one.page.keyboard.type("23");
  await reload(other);
  expect(await textOf(other)).toBe("x = 1");
  await other.button("Drafts").click();
  await other.button("Start over").click();
  await other.button("Drafts").click();
  expect(await previewsOf(other)).toEqual(["x = 123", "x = 1"]);
});

test("a double click opens a draft, 18 switches leave three with their previews, and one key over all loses none", async () => {
  const student = await openTab();
  for (const mark of [1, 2, 3]) await student.drop({ [`try${mark}.py`]: solution(mark) });
  for (let turn = 0; turn < 18; turn++) {
    await student.button("Drafts").click();
    await draftsOf(student).first().dblclick();
    expect(await textOf(student)).toBe(solution(turn % 2 ? 3 : 2));
  }
  await student.editor.click();
  await student.page.keyboard.type("0");
  await write(student, "x");
  await reload(student);
  await student.button("Drafts").click();
  expect(await previewsOf(student)).toEqual(["mark = 30", "mark = 3", "mark = 2", "mark = 1"]);
  await expectAccessible(student);
});

test("two versions of one file are a question, which the keyboard answers", async () => {
  const student = await openTab();
  const { page } = student;
  const files = { "Quoridor.py": solution(1), "Quoridor (1).py": solution(2), "helper.py": "" };
  const question = page.getByRole("alertdialog");
  await write(student, "x = 1");
  await student.drop(files, "Nothing is opened");
  await question.waitFor();
  expect(await question.locator("code").allTextContents()).toEqual(["mark = 1", "mark = 2"]);
  await expectAccessible(student);
  await page.keyboard.press("Escape");
  expect([await question.count(), await textOf(student)]).toEqual([0, "x = 1"]);

  await student.drop(files, "Nothing is opened");
  await question.waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Added helper.py").waitFor();
  expect(await textOf(student)).toBe(solution(1));
});

test("Download gives all that must be handed in, whichever file is on show", async () => {
  const student = await openTab("battle");
  await write(student, "import aid");
  await student.page.getByRole("combobox", { name: "File" }).selectOption("engine.py");
  expect((await downloaded(student, "Save a copy"))[0]).toBe("engine.py");
  expect(await downloaded(student)).toEqual(["mission06.py", Buffer.from("import aid")]);
  await student.drop({ "aid.py": "zoë = 1" });
  const [name, bytes] = await downloaded(student);
  const inside = Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)]);
  expect([name, Object.fromEntries(inside)]).toEqual([
    "mission06.zip",
    { "mission06.py": "import aid", "aid.py": "zoë = 1" },
  ]);
});

test("the editor finds, replaces and completes, Enter still ends a line, and Ctrl+S saves no web page", async () => {
  const student = await openTab();
  const { page } = student;
  const { keyboard } = page;
  const offer = (name) => page.getByRole("option", { name, exact: true }).waitFor();
  await write(student, "fences = self.walls\nfen");
  await offer("fences");
  await keyboard.type("\nself.w");
  await offer("walls");
  // CodeMirror ignores the keys that come at once after its list opens.
  await page.waitForTimeout(200);
  await keyboard.press("ArrowDown");
  await expectAccessible(student);
  await keyboard.press("Enter");
  expect(await textOf(student)).toBe("fences = self.walls\nfen\nself.walls");

  await keyboard.press("Control+f");
  await keyboard.type("walls");
  await page.getByRole("textbox", { name: "Replace" }).pressSequentially("bars");
  await expectAccessible(student);
  await student.button("replace all").click();
  expect(await textOf(student)).toBe("fences = self.bars\nfen\nself.bars");

  await page.evaluate(() => addEventListener("keydown", (event) => Object.assign(window, { lastKey: event }), true));
  await page.getByRole("tab", { name: "Play" }).press("Control+s");
  await page.getByText("Download gives you the file").waitFor();
  expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(true);
});

test("the last result survives a reload, is old while the code differs, and goes with its rubric", async () => {
  const props = { game: "botclean", defaultCode: "print('UP')" };
  const student = await visit(context, app.urlFor(props), errors);
  const { page, view } = student;
  await student.press("Check");
  const shown = await view.innerText();
  await reload(student);
  expect([await view.innerText(), page.workers(), await page.evaluate("reports")]).toEqual([shown, [], []]);

  await student.editor.click();
  await page.keyboard.type("#");
  await reload(student);
  await view.getByText("This result is old").waitFor();
  await student.editor.click();
  await page.keyboard.press("Backspace");
  expect(await view.innerText()).toBe(shown);
  await view.locator('[data-rule="on-grid"] button').click();
  await expect.poll(() => student.marked("ran"), { timeout: 100_000 }).toEqual(["print('UP')"]);

  await page.goto(app.urlFor({ ...props, rubric: { maxScore: 20 } }));
  await reload(student);
  await student.open("Results");
  expect(await student.score()).toBe("Not checked yet");
});

test("pasted tabs become spaces, unless the file is indented with tabs", async () => {
  const student = await openTab();
  async function paste(text) {
    await student.editor.locator(".cm-content").evaluate((content, given) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", given);
      content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }
  await write(student, "#");
  await paste("\nif x:\n\tif y:\n    \tz = '\t'");
  expect(await textOf(student)).toBe("#\nif x:\n    if y:\n        z = '\t'");

  await student.drop({ "Quoridor.py": "class QuoridorGame:\n\tx = 1" });
  await student.editor.click();
  await student.page.keyboard.press("Control+End");
  await paste("\n\tif x:");
  await student.page.keyboard.type("\ny");
  expect(await textOf(student)).toBe("class QuoridorGame:\n\tx = 1\n\tif x:\n\t\ty");
});

test("a browser that stores nothing says so, and the editor works", async () => {
  await context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  const student = await openTab();
  await write(student, "x = 1");
  await student.page.getByText("Download it before you leave").waitFor();
  expect(await textOf(student)).toBe("x = 1");
});

test("in the built Storybook, Open a file sends Python to its exercise, where it runs when asked and with no network", async () => {
  const page = await context.newPage();
  const outside = [];
  await context.route(
    (url) => url.origin !== new URL(storybook.url).origin,
    (route) => outside.push(route.request().url()) && route.abort(),
  );
  await page.goto(`${storybook.url}?path=/story/tools-open-a-file--open-a-file`);
  const frame = page.frameLocator("#storybook-preview-iframe");
  await frame
    .locator("input[type=file]")
    .setInputFiles({ name: "homework.py", mimeType: "text/plain", buffer: Buffer.from("input()\nprint('CLEAN')\n") });
  await page.waitForURL(/exercises--botclean/);
  const student = studentAt(page, frame);
  await student.editor.getByText("CLEAN").waitFor();
  expect([await student.score(), page.workers()]).toEqual(["Not checked yet", []]);
  await student.press("Check");
  expect([await student.score(), outside]).toEqual([expect.stringMatching(/^20\.\d+ of 100/), []]);
});

test.each(["santa", "quoridor", "gatherer", "battle", "botclean"])(
  "a walkthrough of %s links to its exercise's console",
  async (game) => {
    const { id } = storybookEntries().find((entry) => entry.id.startsWith(`handouts-${game}--`));
    const page = await context.newPage();
    await page.goto(`${storybook.url}iframe.html?id=${id}&viewMode=story`);
    await page.getByRole("link", { name: /your own Python/ }).click();
    const open = page.frameLocator("#storybook-preview-iframe").getByRole("tab", { selected: true });
    expect([await open.innerText(), page.url()]).toEqual(["Console", expect.stringContaining(`exercises--${game}`)]);
  },
);
