import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "./chromium.mjs";
import { openPage } from "./page.mjs";

/**
 * Gives a test file one Chromium, and returns `openPage` for it.
 * After each test its pages are closed, and an error on any of them fails it.
 */
export function pagesInChromium() {
  let browser;
  const pages = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const opened = pages.splice(0);
    await Promise.all(opened.map((page) => page.close()));
    expect(opened.flatMap((page) => page.errors)).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (source, options) => {
    pages.push(await openPage(browser, source, options));
    return pages.at(-1);
  };
}
