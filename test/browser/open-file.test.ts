import { readFileSync } from "node:fs";
import { parseLink } from "gridplay/engines";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/run.mjs";
import { launchChromium } from "../support/chromium.mjs";
import { openPage } from "../support/page.mjs";

let browser;
let page;
beforeAll(async () => {
  browser = await launchChromium();
  page = await openPage(
    browser,
    `import { createRoot } from "react-dom/client";
    import { OpenFile } from "./stories/tools/OpenFile.tsx";
    createRoot(document.getElementById("root")).render(<OpenFile />);`,
  );
  await page.addStyleTag({ path: `${root}stories/tools/open-file.css` });
  await page.getByRole("heading", { name: "Open a file" }).waitFor();
});
afterEach(() => expect(page.errors.splice(0)).toEqual([]));
afterAll(() => browser.close());

const press = (name) => page.getByRole("button", { name, exact: true }).click();
const board = (game) => page.locator(`[data-gridplay="${game}"]`).waitFor();
const askFor = (what) => page.getByRole("combobox", { name: "What to do" }).selectOption(what);
const recordOnShow = () => page.locator("gridplay-board").evaluate((element) => element.record);

async function choose(name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Choose a file")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer });
}

async function type(text) {
  await page.getByRole("textbox", { name: "The file's text" }).fill(text);
  await press("Open the text");
}

test("a Santa board that Notepad saved is chosen, and can be played", async () => {
  await choose("<b>board.txt", Buffer.from("\ufeff3 4\r\nZoë </script><b> Ali\r\n1;1;2", "utf16le"));
  await page.getByRole("heading", { name: "<b>board.txt read as a Santa board" }).waitFor();
  await page.waitForSelector('[data-gridplay="santa"][data-can-act="true"]');
  expect((await recordOnShow()).options).toMatchObject({ xsize: 3, ysize: 4, players: ["Zoë", "</script><b>", "Ali"] });
  expect(await page.getByRole("textbox").inputValue()).toBe("3 4\nZoë </script><b> Ali\n1;1;2");
});

test("a Moving AI map is dropped", async () => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n"], "room.map"));
    return data;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await board("gatherer");
  await askFor("Let me play");
  await expect.poll(async () => (await recordOnShow())?.options.obstacles).toEqual(["....", ".##.", "...."]);
});

test("a grid is shown as it is, and gets the pieces that it lacks only when a game is asked for", async () => {
  const cells = () => page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.ariaLabel).join());
  await type("0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0");
  await expect.poll(cells).toMatch(/gatherer/i);
  expect(await cells()).not.toMatch(/generator|resource/i);
  await askFor("Let me play");
  await expect.poll(cells).toMatch(/generator/i);
  expect((await recordOnShow()).options.gatherers).toEqual([{ x: 1, y: 1 }]);
  // It has no room for a generator.
  await type("1 4 4\n4 4 4");
  await page.getByText("3 by 2 cells").waitFor();
});

test("a BotClean board that Python printed as a list opens as that board", async () => {
  await type("2 3\n['----d', '-d--d', '--db-', '--d--', 'd---d']");
  await board("botclean");
  expect((await recordOnShow()).options).toMatchObject({ row: 2, col: 3, dirt: { length: 7 } });
});

test("a BotClean input is pasted anywhere on the page", async () => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1 0\n-----\nb--d-\n-----\n-----\n-----");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await board("botclean");
  expect((await recordOnShow()).options).toMatchObject({ row: 1, col: 0, dirt: [[1, 3]] });
});

test("a move list is shared at the step on show, and its link opens there", async () => {
  await type("1. e2 e8 2. hd3 e7");
  await page.getByText("Step 4 of 4").waitFor();
  await press("Step back");
  await page.getByText("Step 3 of 4").waitFor();
  await press("Share this step");
  const field = page.getByRole("textbox", { name: "Share link" });
  const link = await field.inputValue();
  expect(parseLink(link)).toMatchObject({ step: 3, record: { actions: ["e2", "e8", "d3h", "e7"] } });
  await page.getByText("reveals the game's secrets").waitFor();
  await press("Step back");
  await field.waitFor({ state: "detached" });

  await page.evaluate((hash) => location.assign(hash), link);
  await page.getByRole("heading", { name: "The shared game read as a share link" }).waitFor();
  await page.getByText("Step 3 of 4").waitFor();
});

test("a record opens, and a bad file after it is explained and replaces nothing", async () => {
  const bytes = readFileSync(new URL("../records/battle.json", import.meta.url));
  await choose("battle.json", bytes);
  await board("battle");
  for (const [text, words] of [
    ["3 3\nMia Ali\n1,1,2\n9,9,2", /^As a Santa board: Line 4: /],
    ["8\nAndi Maxi Kim Alex\n1,1,2", /^As a Santa board: Line 1: /],
    ["0 5\nAndi Maxi Kim Alex\n1,1,2", /^As a Santa board: Line 1: /],
    ["2000 2000\nAndi Maxi Kim Alex\n1,1,2", /^As a Santa board: Line 1: /],
    ["8 8,,\n1,2,3\n4,4,1", /^As a Santa board: Line 2: Expected the players' names/],
    ["Board of size 5x5\n\n--B--\n-P---\nB---B\n---S-\n--B--", /a picture of a board, .* not a board file/],
    ["Board of size 3x3\n\nB--\n---\n--B", /a picture of a board/],
    ["--B--\n-P---\nB---B\n-----\n--B--", /a picture of a board/],
    ["2 3\n['----d', '-d--d', '--db-']", /^As a BotClean input: .*ends after 3 of 5 rows/],
    ["Dear parents,\nThe trip is on Monday.\nBring lunch.", /^It does not look like any kind/],
    ["name,mark\nAnn,70\nBob,80", /^It does not look like any kind/],
    ["9 9\n-----\n--b--\n-----\n-d---\n-----", /^As a BotClean input: Line 1: /],
    ["type octile\nheight 2\nwidth 2\nmap\n..\n.x", /^As a map: Line 6: /],
    ["0 0 0\n0 1 0\n0 0", /^As a map: Line 3: /],
    ["1. e2 e8 2. e5", /^As a Quoridor move list: .*e5/],
    ['{"format":2}', /^As a record: .*newer/],
    ['{"format":1,"game":"quoridor","options":{},"actions":["e5"]}', /Action 1 of the record/],
    ["https://example.org/#step=1&record=eNqr", /^As a share link: .*cut short/],
    ["  ", /It is empty/],
  ]) {
    await type(text);
    expect(await page.getByRole("alert").getByRole("paragraph").first().innerText()).toMatch(words);
  }
  expect(await recordOnShow()).toEqual(JSON.parse(bytes));
  await page.getByRole("heading", { name: /^Opened before: battle.json/ }).waitFor();
});

test("a text that fits two kinds is not guessed at", async () => {
  await type("3 3\n0 1");
  await page.getByText("can be read in more than one way").waitFor();
  await press("Open as a Santa board");
  await board("santa");
  expect((await recordOnShow()).options.players).toEqual(["0", "1"]);
});

test("a move list is official, and the switch changes that", async () => {
  await type("1. e2 e8 2. g5h c4v");
  await page.getByRole("button", { name: /^Official/, pressed: true }).waitFor();
  await page.getByRole("button", { name: /^Course/ }).click();
  await expect.poll(async () => (await recordOnShow()).options.rules).toBe("course");
});

test("a move list that only the course rules allow opens once it asks for them", async () => {
  await type("1. e2 e8 2. e3h d3h 3. e3 e7");
  expect(await page.getByRole("alert").innerText()).toMatch(/Move 2 \(d3h\) is illegal.*"Rules: course"/);
  await type("Rules: course\n1. e2 e8 2. e3h d3h 3. e3 e7");
  await page.getByText("Step 6 of 6").waitFor();
  expect((await recordOnShow()).options.rules).toBe("course");
});

test("a fault comes into view, however far down the page was", async () => {
  await page.setViewportSize({ width: 360, height: 400 });
  await page.evaluate(() => {
    scrollTo(0, document.body.scrollHeight);
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "3 3\nMia");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.getByText("at least two players").waitFor();
  await expect.poll(async () => (await page.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(0);
  const { y, height } = await page.getByRole("alert").boundingBox();
  expect(y + height).toBeLessThanOrEqual(400);
  await page.setViewportSize({ width: 1280, height: 720 });
});

test("an opened board comes into view on a phone", async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  await type("1. e2 e8 2. hd3 e7");
  await expect
    .poll(async () => (await page.getByRole("heading", { level: 2 }).first().boundingBox()).y)
    .toBeLessThan(50);
  await page.setViewportSize({ width: 1280, height: 720 });
});

test("the bots play a file out on request", async () => {
  await type("1 4 3\n0 0 0");
  await page.getByText("Step 0 of 0").waitFor();
  await askFor("Let the bots play");
  await page.waitForSelector("[data-winner]");
  expect((await recordOnShow()).actions).toEqual(["D", "R", "R", "U"]);
});

test.each([
  ["Santa board", "santa"],
  ["Map", "gatherer"],
  ["BotClean input", "botclean"],
  ["Move list", "quoridor"],
])("the sample %s opens", async (name, game) => {
  await page.getByRole("button", { name, exact: true }).click();
  await board(game);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a robot's map opens from its two files, the right way up, and a drag searches it", async () => {
  // Its top row is a wall, and another wall hangs from the middle of that.
  const rows = ["#####", "..#..", "..#..", "....."];
  const pixels = [...rows.join("")].map((sign) => (sign === "#" ? 0 : 254));
  const yaml =
    "image: hall.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
  const files = [
    { name: "hall.yaml", mimeType: "text/plain", buffer: Buffer.from(yaml) },
    {
      name: "hall.pgm",
      mimeType: "image/x-portable-graymap",
      buffer: Buffer.from([...Buffer.from("P5 5 4 255\n"), ...pixels]),
    },
  ];
  await page.setInputFiles("input[type=file]", files[0]);
  await page.getByText("hall.yaml is one half of a robot's map. Now open hall.pgm too.").waitFor();
  await page.setInputFiles("input[type=file]", files);
  await page.getByRole("heading", { name: "hall.pgm read as a robot's map. Cells: 7 occupied, 13 free." }).waitFor();

  // A ROS map's rows count from the bottom.
  const cell = (square) => page.locator(`[data-square="${square}"]`);
  await page.getByRole("checkbox", { name: "Diagonal steps" }).uncheck();
  await cell("2,2").dragTo(cell("3,2"));
  await page.getByText("Start cannot go on a wall or an unknown cell.").waitFor();
  await cell("1,2").dragTo(cell("3,2"));
  await page.getByText("A*: Path of 6 steps.").waitFor();
  const colorAt = (x, y) =>
    page
      .locator("canvas")
      .evaluate(
        (canvas, at) =>
          `${canvas.getContext("2d").getImageData((at.x * canvas.width) / 5, (at.y * canvas.height) / 4, 1, 1).data}`,
        { x: x + 0.15, y: y + 0.85 },
      );
  const [unreached, visited] = [() => colorAt(4, 1), () => colorAt(1, 3)];
  await expect.poll(async () => (await visited()) !== (await unreached())).toBe(true);
  await page.getByRole("button", { name: "Go to the start" }).click();
  await expect.poll(async () => (await visited()) === (await unreached())).toBe(true);

  await page.setInputFiles("input[type=file]", [files[0], { ...files[0], name: "other.yaml" }]);
  await page.getByText("Open one file at a time.").waitFor();
});
