import { build } from "esbuild";
import { root } from "../../scripts/run.mjs";

/**
 * Opens a page that runs `source`, a TSX module with the public `gridplay` imports, beside an empty `#root`.
 * `page.errors` collects uncaught errors and console errors. The other options are Playwright's `newPage` options.
 */
export async function openPage(browser, source, { production = false, ...pageOptions } = {}) {
  const { outputFiles } = await build({
    stdin: { contents: source, loader: "tsx", resolveDir: root },
    tsconfig: `${root}tsconfig.json`,
    define: { "process.env.NODE_ENV": JSON.stringify(production ? "production" : "development") },
    bundle: true,
    write: false,
    jsx: "automatic",
    logLevel: "error",
  });
  const page = await browser.newPage(pageOptions);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  await page.setContent(`<!doctype html><html lang="en"><title>gridplay</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <main id="root"></main></html>`);
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}
