import { readFileSync } from "node:fs";
import { preview } from "vite";
import { root } from "../../scripts/run.mjs";

/** The entries of the built Storybook: stories and docs pages. */
export function storybookEntries() {
  return Object.values(JSON.parse(readFileSync(`${root}storybook-static/index.json`, "utf8")).entries);
}

/** Serves a folder on a free loopback port. Returns its `url`, which ends in a slash, and `close`. */
export async function serve(folder) {
  const server = await preview({
    configFile: false,
    root: folder,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: "." },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Serves the built Storybook, unless `STORYBOOK_URL` names one that is running. */
export function serveStorybook() {
  const url = process.env.STORYBOOK_URL;
  return url ? { url, close() {} } : serve(`${root}storybook-static`);
}

/** Shows a story and waits for its play function. Resolves with Storybook's verdict: "success" or "error". */
export async function showStory(page, url, id) {
  // The accessibility addon is off because two runs of axe at once collide, and the tests make their own.
  await page.goto(`${url}iframe.html?id=${id}&viewMode=story&globals=a11y.manual:!true`);
  const finished = await page.waitForFunction(
    () => window.__STORYBOOK_ADDONS_CHANNEL__?.last("storyFinished")?.[0].status,
  );
  return finished.jsonValue();
}
