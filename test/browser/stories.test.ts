import axe from "axe-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { teamBuilderLabels } from "../../packages/react/src/games/battle/builder/labels.ts";
import { battleLabels } from "../../packages/react/src/games/battle/labels.ts";
import { botcleanLabels } from "../../packages/react/src/games/botclean/labels.ts";
import { gathererLabels } from "../../packages/react/src/games/gatherer/labels.ts";
import { quoridorLabels } from "../../packages/react/src/games/quoridor/labels.ts";
import { santaLabels } from "../../packages/react/src/games/santa/labels.ts";
import { launchChromium } from "../support/chromium.mjs";
import { serveStorybook, showStory, storybookEntries } from "../support/storybook.mjs";

let browser;
let server;
let page;
let errors;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), serveStorybook()]);
  // Without motion, so that axe never measures a colour that is on its way to another.
  page = await browser.newPage({ reducedMotion: "reduce" });
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) =>
      message.type() === "error" && !message.location().url.endsWith("favicon.ico") && errors.push(message.text()),
  );
});
afterAll(() => Promise.all([browser.close(), server.close()]));

async function violations() {
  await page.evaluate(axe.source);
  // A story is a part of a page, so it is not asked for a page's landmarks.
  const results = await page.evaluate(() =>
    window.axe.run("#storybook-root", { resultTypes: ["violations"], rules: { region: { enabled: false } } }),
  );
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** The page, if it scrolls sideways, and any table that does or that reaches past its edge. */
function sidewaysScrollers() {
  return page.evaluate(() =>
    [
      document.documentElement,
      ...document.querySelectorAll(".sbdocs-wrapper, .sbdocs-content > table, .docblock-argstable"),
    ]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth)
      .map((box) => `${box.tagName} ${box.className}: ${box.scrollWidth} px`),
  );
}

const idsOf = (type) => storybookEntries().flatMap((entry) => (entry.type === type ? entry.id : []));

test.each(idsOf("story"))("%s runs, passes axe in light and dark, and fits a phone", async (id) => {
  errors = [];
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: "light" });
  expect(await showStory(page, server.url, id)).toBe("success");
  expect(await violations()).toEqual([]);
  await page.setViewportSize({ width: 320, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violations()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  expect(errors).toEqual([]);
});

test.each(idsOf("docs"))("%s renders, and fits a phone", async (id) => {
  errors = [];
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${server.url}iframe.html?id=${id}&viewMode=docs`);
  await page.locator(".sbdocs-content h1").first().waitFor();
  if (/^boards-[a-z]+--docs$/.test(id)) {
    const table = page.locator(".docblock-argstable").first();
    await expect.poll(() => table.innerText(), { timeout: 20_000 }).toMatch(/onAction[\s\S]*seat: number/);
  }
  await page.waitForLoadState("networkidle");
  await page.setViewportSize({ width: 360, height: 800 });
  await expect.poll(sidewaysScrollers).toEqual([]);
  expect(errors).toEqual([]);
});

test.each([
  ["quoridor", quoridorLabels],
  ["santa", santaLabels],
  ["gatherer", gathererLabels],
  ["battle", battleLabels],
  ["botclean", botcleanLabels],
  ["battle-teambuilder", teamBuilderLabels],
])("the docs page of %s lists every label key", async (name, labels) => {
  errors = [];
  await page.goto(`${server.url}iframe.html?id=boards-${name}--docs&viewMode=docs`);
  const keys = page.locator("#labels ~ * .docblock-argstable-body td:first-child");
  await keys.first().waitFor();
  expect(await keys.allInnerTexts()).toEqual(expect.arrayContaining(Object.keys(labels)));
});
