import { beforeEach, expect, test } from "vitest";
import { pagesInChromium } from "../support/browser.mjs";

const openPage = pagesInChromium();
let page;
beforeEach(async () => {
  page = await openPage(
    `import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { BotEditor } from "./stories/lessons/bot-editor/BotEditor.tsx";
    createRoot(document.getElementById("root")).render(<StrictMode><BotEditor /></StrictMode>);`,
  );
});

const SOON = { timeout: 30_000 };
const board = () => page.getByRole("group", { name: "Your bot", exact: true });
const fault = () => page.locator(".bot-editor-fault").innerText();
const inNextMove = (...lines) => ["function nextMove(posr, posc, board) {", ...lines, "}"];

async function run(lines) {
  await page.getByRole("textbox", { name: "Your bot's code" }).fill(lines.join("\n"));
  await page.keyboard.press("ControlOrMeta+Enter");
}

test("the first version cleans the grid, and is compared with the built-in bots", async () => {
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await board().getByText("The first dirt is at").waitFor();
  await page.getByRole("button", { name: "Run the games" }).click();
  await board().getByText("All clean").waitFor();
  const yours = await page.getByRole("listitem").filter({ hasText: "Yours" }).innerText();
  expect(yours).toMatch(/−[\d.]+ against Nearest/);
  expect(yours).not.toContain("did not end");
});

test("typed code drives the robot, and its variables last for one game", async () => {
  await run(["let calls = 0;", ...inNextMove("return ++calls < 3 ? 'DOWN' : 'JUMP ' + [calls, posr];")]);
  const refused = board().getByText('answered "JUMP 3,2"');
  await refused.waitFor();
  await board().getByRole("button", { name: "New game" }).click();
  await board().locator('[data-figure="movesLeft"][data-value="198"]').waitFor();
  await refused.waitFor();
});

test.each([
  ["a syntax error", inNextMove("const a = 1;", "return a +* 2;"), 3, "SyntaxError"],
  ["an error in a move", inNextMove("", "", "return board[9][0];"), 4, "TypeError"],
  ["an error as the code loads", ["missing();", ...inNextMove()], 1, "ReferenceError: missing is not defined"],
  ["a missing brace", inNextMove("return 'UP';").slice(0, -1), 2, "SyntaxError: Unexpected end of input"],
])("%s is named, and marked on its line", async (_, lines, line, message) => {
  await run(lines);
  await expect.poll(fault, SOON).toContain(`Line ${line}: ${message}`);
  expect(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText()).toBe(lines[line - 1]);
});

test.each([
  [["const next = () => 'UP';"], "There is no function called nextMove."],
  [inNextMove("console.log('UP');"), "nextMove returned undefined"],
])("%j is told what is missing", async (lines, message) => {
  await run(lines);
  await expect.poll(fault, SOON).toContain(message);
});

test.each([
  ["in a move", inNextMove("while (true) {}")],
  ["as the code loads", ["for (;;) {}"]],
])("a loop %s is stopped, its worker ends, and the next run works", async (_, lines) => {
  await run(lines);
  await expect.poll(fault, SOON).toContain("Is there a loop that never ends?");
  await expect.poll(() => page.workers().length, SOON).toBe(0);
  await run(inNextMove("console.log('alive');", "return 'CLEAN';"));
  await board().getByText("alive").waitFor();
  expect(await fault()).toBe("");
});
