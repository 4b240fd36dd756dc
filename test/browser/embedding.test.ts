import { spawnSync } from "node:child_process";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../support/chromium.mjs";
import { bundle, openPage } from "../support/page.mjs";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

const IMPORTS = `
  import { version } from "react";
  import { BOARDS, EveryBoard } from "./test/support/boards.tsx";`;

const render = (element, options) =>
  openPage(browser, `${IMPORTS} import { createRoot } from "react-dom/client"; ${element}`, options);

test.each([18, 19])("React %d renders every board on a server and hydrates it without a warning", async (react) => {
  const server = await bundle(
    `${IMPORTS} import { renderToString } from "react-dom/server"; process.stdout.write(renderToString(<EveryBoard />));`,
    { react, platform: "node" },
  );
  const { stdout: html, stderr } = spawnSync(process.execPath, { input: server, encoding: "utf8", maxBuffer: 2 ** 26 });
  expect(stderr).toBe("");

  const page = await openPage(
    browser,
    `${IMPORTS} import { hydrateRoot } from "react-dom/client";
    window.version = version;
    window.fromServer = document.querySelector("[role=grid]");
    hydrateRoot(document.getElementById("root"), <EveryBoard />);`,
    { react, html },
  );
  const boards = page.getByRole("group", { name: "Quoridor" });
  await boards.nth(1).locator('[data-square="e2"]').click();
  await boards.nth(1).getByText("Player 2 to move").waitFor();
  // Among fifteen boards, a move reaches only its own.
  expect(await page.getByText("Player 1 to move").count()).toBe(2);
  expect(await page.evaluate(() => [window.version.slice(0, 2), window.fromServer.isConnected])).toEqual([
    `${react}`,
    true,
  ]);
  expect(page.errors).toEqual([]);
  await page.close();
});

test("boards in a shadow root are styled, take the page's variables, and play", async () => {
  const page = await render(`
    const host = document.getElementById("root");
    host.style.setProperty("--gridplay-surface", "rgb(1, 2, 3)");
    createRoot(host.attachShadow({ mode: "open" })).render(<EveryBoard />);`);
  await page.locator('[data-square="e2"]').first().click();
  await page.keyboard.press("h");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  expect(await page.locator("[data-fences]").first().getAttribute("data-fences")).toBe("f2h");
  const surfaces = await page
    .locator("[data-can-act]")
    .evaluateAll((cards) => cards.map((card) => getComputedStyle(card).backgroundColor));
  expect(surfaces).toEqual(Array(15).fill("rgb(1, 2, 3)"));
  expect(page.errors).toEqual([]);
  await page.close();
});

test("every board fills its container from 280 px to a full screen, and nothing sticks out", async () => {
  const page = await render(
    `document.body.style.margin = 0; createRoot(document.getElementById("root")).render(<EveryBoard />);`,
  );
  await page.getByRole("grid").first().waitFor();
  for (const width of [280, 699, 700, 1920]) {
    await page.setViewportSize({ width, height: 1080 });
    const cards = await page
      .locator(".gp > .gp-card")
      .evaluateAll((all) => all.map((card) => [card.offsetWidth, card.scrollWidth > card.clientWidth]));
    expect(cards).toEqual(Array(20).fill([width, false]));
  }
  await page.close();
});

test("forced colours replace the surfaces and outline the squares", async () => {
  const page = await render(`createRoot(document.getElementById("root")).render(<EveryBoard />);`, {
    forcedColors: "active",
    colorScheme: "dark",
  });
  const paint = await page
    .locator(".gp-squares")
    .first()
    .evaluate((squares) => [getComputedStyle(squares).fill, getComputedStyle(squares).stroke]);
  expect(paint).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
  await page.close();
});
