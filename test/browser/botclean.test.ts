import { planRoute } from "gridplay/engines/botclean";
import { expect, test } from "vitest";
import { pagesInChromium } from "../support/browser.mjs";

const openPage = pagesInChromium();
let page;

const board = ["b--d-", "-----", "d----", "---d-", "-----"];
const ROUTE = planRoute(0, 0, board);
const CLASSIC = `<BotCleanBoard options={${JSON.stringify({ variant: "classic", board })}} />`;

async function open(element, options) {
  page = await openPage(
    `import { createRoot } from "react-dom/client";
    import { botclean, botcleanBot } from "gridplay/engines/botclean";
    import { BotCleanBoard, Compare } from "gridplay/react";
    createRoot(document.getElementById("root")).render(${element});`,
    options,
  );
  await page.locator(".gp-card").first().waitFor();
}

const figure = (name) => page.locator(`[data-figure="${name}"]`).innerText();

async function expectAllClean(moves) {
  await page.getByText("All clean").waitFor();
  expect(await page.getByRole("status").textContent()).toContain(`Game over. Score: ${(200 - moves) / 40}.`);
}

test("a whole game by pointer, on the picture's own cells", async () => {
  await open(CLASSIC);
  // Each splash is clicked until it is gone: the one at 0 3, then 2 0, then 3 3.
  for (const clicks of [4, 6, 5]) {
    const { x, y, width, height } = await page.locator(".gp-botclean-new > g").first().boundingBox();
    for (let click = 0; click < clicks; click++) await page.mouse.click(x + width / 2, y + height / 2);
  }
  await expectAllClean(15);
});

test("a whole game by touch on a phone, with the five buttons", async () => {
  await open(CLASSIC, { hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } });
  for (const move of ROUTE) await page.getByRole("button", { name: new RegExp(`^${move}$`, "i") }).tap();
  await expectAllClean(ROUTE.length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a whole game by the grid's cursor", async () => {
  await open(CLASSIC);
  await page.keyboard.press("Tab");
  for (const move of ROUTE) {
    if (move !== "CLEAN") await page.keyboard.press(`Arrow${move[0]}${move.slice(1).toLowerCase()}`);
    await page.keyboard.press("Enter");
  }
  await expectAllClean(ROUTE.length);
});

test("all 200 moves of the stochastic game by W, A, S, D and C, reading only the bot's input", async () => {
  await open("<BotCleanBoard seed={7} delayMs={0} />");
  await page.keyboard.press("Tab");
  const keys = { UP: "w", LEFT: "a", DOWN: "s", RIGHT: "d", CLEAN: "c" };
  for (let left = 200; left > 0; ) {
    const [position, ...rows] = (await page.locator('[data-can-act="true"] pre').innerText()).split("\n");
    for (const move of planRoute(...position.split(" ").map(Number), rows).slice(0, left)) {
      await page.keyboard.press(keys[move]);
      left--;
    }
  }
  expect([await figure("movesLeft"), await figure("cleaned"), await figure("score")]).toEqual(["0", "44", "11"]);
});

test("a comparison lets the page draw while it runs, and a click on a bar replays a game", async () => {
  await open(
    `<Compare engine={botclean} board={BotCleanBoard} bots={{ Nearest: botcleanBot() }} games={400} autoRun={false} />`,
  );
  await page.evaluate(() => {
    window.shown = new Set();
    requestAnimationFrame(function look() {
      window.shown.add(document.querySelector("progress")?.value);
      requestAnimationFrame(look);
    });
  });
  await page.getByRole("button", { name: "Run the games" }).click();
  const best = page.getByRole("listbox").getByRole("option").last();
  await best.click();
  expect(await page.evaluate(() => [...window.shown].filter((done) => done > 0 && done < 400).length)).toBeGreaterThan(
    1,
  );
  await page.getByRole("button", { name: "Go to the end" }).click();
  expect(await best.getAttribute("aria-label")).toMatch(`${await figure("score")}: `);
});
