// Drives PythonExercise in Chromium, as a student would.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { root } from "../../scripts/run.mjs";
import { bundle } from "./page.mjs";
import { serve } from "./storybook.mjs";

/** What is left of 1366 by 768 under a Chromebook's toolbars. */
export const CHROMEBOOK = { width: 1366, height: 633 };

const APP = `
import { PythonExercise } from "gridplay/python";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
window.reports = [];
const props = JSON.parse(decodeURIComponent(location.hash.slice(1)));
createRoot(document.getElementById("root")).render(
  <StrictMode><PythonExercise {...props} onReport={(report) => reports.push(report)} /></StrictMode>,
);`;

/** Serves a React app that has the component and Pyodide. `urlFor(props)` is its page, on which `reports` collects what `onReport` gets. */
export async function serveApp(options) {
  const folder = mkdtempSync(join(tmpdir(), "gridplay-exercise-"));
  cpSync(join(root, "node_modules/pyodide"), join(folder, "pyodide"), { recursive: true, dereference: true });
  writeFileSync(join(folder, "app.js"), await bundle(APP, options));
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>A course</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width"><main id="root"></main><script src="app.js"></script></html>`,
  );
  const server = await serve(folder);
  return {
    folder,
    urlFor: (props) => `${server.url}#${encodeURIComponent(JSON.stringify(props))}`,
    close: () => server.close().then(() => rmSync(folder, { recursive: true })),
  };
}

/** A student at a page, or at a frame of one. */
export function studentAt(page, frame = page) {
  const view = frame.locator('[role="tabpanel"]:visible');
  const editor = frame.locator(".gp-py-code:visible");
  const idle = () => frame.locator('[data-activity="idle"]').waitFor({ timeout: 100_000 });
  const button = (name) => frame.getByRole("button", { name, exact: true });

  async function press(name) {
    await button(name).click();
    await idle();
  }

  /** Drops files, given as text or bytes by name, on the right-hand half, which is a near miss. */
  async function drop(files, news = Object.keys(files)[0]) {
    const list = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
    await view.evaluate((target, given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of given) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, list);
    await frame.locator(".gp-py-foot [role=status]", { hasText: news }).waitFor();
  }

  /** Scrolls to the first line that holds `old`, and types it anew. */
  async function mend(old, replacement) {
    const line = editor.locator(".cm-line", { hasText: old }).first();
    const scroller = editor.locator(".cm-scroller");
    for (let top = 0; !(await line.count()); top += 300) {
      if (top > 20_000) throw new Error(`The editor has no ${old}.`);
      await scroller.evaluate((box, to) => {
        box.scrollTop = to;
        return new Promise(requestAnimationFrame);
      }, top);
    }
    const text = await line.textContent();
    await line.click({ clickCount: 3 });
    await page.keyboard.insertText(`${text.replace(old, replacement)}\n`);
  }

  /** Presses the right arrow until the stepper says this. */
  async function stepUntil(pattern) {
    const said = [await view.locator(".gp-py-moment").innerText()];
    await view.locator('[data-command="step"]:focus').waitFor();
    while (!pattern.test(said.at(-1))) {
      if (await view.locator('[data-command="step"][aria-disabled]').count())
        throw new Error(`It said only: ${said.join("\n")}`);
      await page.keyboard.press("ArrowRight");
      said.push(await view.locator(".gp-py-moment").innerText());
    }
  }

  return {
    page,
    view,
    editor,
    idle,
    button,
    press,
    drop,
    mend,
    stepUntil,
    open: (name) => frame.getByRole("tab", { name }).click(),
    score: () => frame.locator(".gp-py-score b").innerText(),
    /** The texts of the editor's lines of a kind: "ran", "current", "culprit" or "error". */
    marked: async (kind) => (await editor.locator(`.gp-py-${kind}`).allTextContents()).map((text) => text.trim()),
  };
}

/** Opens a page in a context of its own, unless it is given one. `errors` collects what its console reports. */
export async function visit(browserOrContext, url, errors = [], options = {}) {
  const page = await browserOrContext.newPage(browserOrContext.newContext && { viewport: CHROMEBOOK, ...options });
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  await page.locator(".cm-content").first().waitFor();
  return studentAt(page);
}

/** What axe finds in a part of the page, or in all of it, in dark and then in light. */
export async function violationsIn(page, selector) {
  await page.evaluate(axe.source);
  const found = [];
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      (part) => window.axe.run(part ?? document, { resultTypes: ["violations"] }),
      selector,
    );
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme}, ${id}: ${node.html} ${node.failureSummary}`),
      ),
    );
  }
  return found;
}
