import { afterAll, beforeAll, expect, test } from "vitest";
import { blocksIn, readPage, under } from "../../scripts/manual.mjs";
import { launchChromium } from "../support/chromium.mjs";
import { serveStorybook, showStory, storybookEntries } from "../support/storybook.mjs";

// stories.test.ts runs axe on each of these pages, as on any story.

let browser;
let server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), serveStorybook()]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

const entries = storybookEntries();
const pages = entries.filter(({ importPath }) => importPath.endsWith(".md"));

function readShown() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    anchors: all(".manual > [id]").map(({ id }) => id),
    links: all(".manual a:not([data-live] a)").map((link) => link.getAttribute("href")),
    lostPictures: all(".manual > p > img").filter((picture) => !picture.naturalWidth).length,
    live: all(".manual-sample > [data-live]:not(:empty)").length,
  };
}

test("every page is shown with its pictures and live samples, and has no dead link", { timeout: 600_000 }, async () => {
  const files = ["README.md", "CHANGELOG.md", ...under("docs", ".md")];
  expect(pages.map(({ importPath }) => importPath.slice(2)).sort()).toEqual(files.sort());
  const page = await browser.newPage();
  const shown = new Map();
  for (const { id, importPath } of pages) {
    await showStory(page, server.url, id);
    shown.set(id, await page.evaluate(readShown));
    const live = blocksIn(readPage(importPath).text).filter(({ isLive }) => isLive).length;
    await expect
      .poll(() => page.evaluate(readShown), { message: id, timeout: 30_000 })
      .toMatchObject({ live, lostPictures: 0 });
  }
  await page.close();
  const isAlive = (link) => {
    const [, story, anchor] = /^\.\/\?path=\/story\/([^#]*)#?(.*)/.exec(link) ?? [];
    if (!story) return /^(https?|blob):/.test(link);
    return anchor ? shown.get(story)?.anchors.includes(anchor) : entries.some(({ id }) => id === story);
  };
  const dead = [...shown].flatMap(([id, { links }]) =>
    links.flatMap((link) => (isAlive(link) ? [] : `${id}: ${link}`)),
  );
  expect(dead).toEqual([]);
});

test("a visitor opens the tutorial from a short list, plays in it, follows links and goes back", async () => {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const frame = page.frameLocator("#storybook-preview-iframe");
  const heading = (name) => frame.getByRole("heading", { name, exact: true });
  const isAtTop = (name) =>
    expect
      .poll(() => heading(name).evaluate((each) => Math.round(each.getBoundingClientRect().top)), { timeout: 30_000 })
      .toBe(16);

  await page.goto(`${server.url}?globals=a11y.manual:!true`);
  await heading("gridplay").waitFor();
  expect(await page.locator("#storybook-explorer-tree [data-item-id]").count()).toBeLessThanOrEqual(12);
  await page.getByRole("link", { name: "Tutorial" }).click();
  await frame.locator('[data-square="e2"]').first().click();
  await frame.getByRole("gridcell", { name: /^e2.*Player 1/ }).waitFor();

  await frame.getByRole("link", { name: "QuoridorBoard" }).click();
  await isAtTop("QuoridorBoard");
  await frame.getByRole("link", { name: "QuoridorLabels" }).nth(1).click();
  await isAtTop("QuoridorLabels");
  await page.goBack();
  await isAtTop("QuoridorBoard");
  await page.reload();
  await isAtTop("QuoridorBoard");
  await page.goBack();
  await heading("Tutorial").waitFor();
  await page.close();
});
