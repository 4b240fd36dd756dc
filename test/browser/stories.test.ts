import axe from "axe-core";
import { afterAll, beforeAll, expect, test } from "vitest";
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

const ids = storybookEntries().map(({ id }) => id);

test.each(ids)("%s runs, passes axe in light and dark, and fits a phone", async (id) => {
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
