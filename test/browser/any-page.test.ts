import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundle } from "../support/page.mjs";
import { BROWSERS } from "../support/three-browsers.mjs";

// Every board and teaching component, in pages that are not ours, in three browsers.

const BOARDS = ["quoridor", "santa", "gatherer", "battle", "botclean"];
const NAMES = [...BOARDS, "timeline", "team-builder", "compare", "search", "walkthrough"];
const WINDOW = { width: 1280, height: 720 };
const PATIENT = { timeout: 20_000 };
// One font in all browsers, so that it is our layout that is compared.
const PAGE = "body { margin: 8px; --gridplay-font: 'DejaVu Sans'; --gridplay-code-font: 'DejaVu Sans Mono' }";
const RESET = `*, ::before, ::after { margin: 0; padding: 0; border: 0 solid; box-sizing: border-box }
  div, span, p, b, small, pre, ol, ul, li, dl, dt, dd, h2, label, figure, figcaption { margin: 0; padding: 0; border: 0; font: inherit }
  button, select, input { font: inherit; color: inherit; background: none; border-radius: 0; padding: 0 }
  svg, canvas { display: block; max-width: 100%; vertical-align: middle }
  ol, ul { list-style: none } html { line-height: 1 }`;

const folder = mkdtempSync(join(tmpdir(), "gridplay-pages-"));
const browsers = {};

const IMPORTS = `import { GALLERY } from "./test/support/gallery.tsx";`;
const CLIENT = `${IMPORTS}
  import { createRoot, hydrateRoot } from "react-dom/client";
  const root = document.getElementById("root");
  const { name, props } = JSON.parse(root.dataset.show);
  const Component = GALLERY[name];
  if (root.firstChild) window.hydrate = () => void hydrateRoot(root, <Component {...props} />);
  else createRoot(root).render(<Component {...props} />);`;

beforeAll(async () => {
  writeFileSync(join(folder, "client.js"), await bundle(CLIENT));
  for (const [name, start] of Object.entries(BROWSERS)) browsers[name] = await start();
});
afterAll(async () => {
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
  rmSync(folder, { recursive: true });
});

let pages = 0;

/** Shows a component in the element `#root`, which `around` may wrap or rename. */
async function show(
  browser,
  name,
  { props = {}, css = "", head = "", html = "", around = "<div ROOT</div>", size = WINDOW } = {},
) {
  const file = join(folder, `${pages++}.html`);
  const root = `id="root" data-show='${JSON.stringify({ name, props })}'>${html}`;
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8">${head}
    <script>
      problems = [];
      addEventListener("error", (event) => problems.push(event.message));
      addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
      console.error = (...words) => problems.push(words.join(" "));
    </script>
    <style nonce="abc">${css} ${PAGE}</style>${around.replace("ROOT", () => root)}
    <script src="client.js"></script><script>document.querySelector("dialog")?.showModal()</script>`,
  );
  await browser.visit(pathToFileURL(file).href, size);
  if (!html) await settled(browser);
}

const isThere = (browser, selector) => browser.evaluate((selector) => !!document.querySelector(selector), selector);

async function settled(browser) {
  await expect.poll(() => isThere(browser, "[data-gridplay]"), PATIENT).toBe(true);
  await expect.poll(() => isThere(browser, '[aria-busy="true"], .gp-compare progress'), PATIENT).toBe(false);
  expect(await browser.evaluate(() => window.problems)).toEqual([]);
}

function boxesOf(browser, selector) {
  return browser.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const name = `${element.localName} ${element.getAttribute("class") ?? element.getAttribute("role")}`;
        return { name, x, y, width, height, right: x + width, bottom: y + height };
      }),
    selector,
  );
}

const boxOf = async (browser, selector) => (await boxesOf(browser, selector))[0];
const LANDMARKS = `[data-gridplay], [data-part]:not(.gp-unseen, :empty), [role=grid], [role=listbox], [role=option], canvas,
  button, select, li, .gp-art, .gp-battle-portrait, .gp-battle-member, .gp-bar, .gp-piece > path`;

/** The boxes that lie more than `slack` pixels from their counterparts, and `drift` more for each pixel down the page. */
function strays(boxes, expected, slack, drift = 0) {
  expect(boxes.map(({ name }) => name)).toEqual(expected.map(({ name }) => name));
  return boxes.flatMap((box, index) => {
    const sides = ["x", "y", "width", "height"].filter(
      (side) =>
        Math.abs(box[side] - expected[index][side]) > slack + (["y", "height"].includes(side) ? drift * box.bottom : 0),
    );
    return sides.map((side) => `${box.name}: ${side} ${box[side].toFixed(1)}, not ${expected[index][side].toFixed(1)}`);
  });
}

async function click(browser, selector) {
  const { x, y, width, height } = await boxOf(browser, selector);
  await browser.click(x + 0.25 * width, y + 0.6 * height);
}

/** For each component: clicks and keys, each with what must then be in the page. */
const MOVES = {
  quoridor: [
    { click: '[data-square="e2"]', until: '[data-square="e2"][data-holds="pawn-1"]' },
    { press: "v", until: '[data-held="e2v"]' },
    { click: '[data-command="place"]', until: '[data-fences~="e2v"]' },
    { click: '[data-fence="a5h"]', until: '[data-fences~="a5h"]' },
  ],
  santa: [
    { click: '[data-square="2,3"]', until: '[data-square="2,3"][data-holds="player-0"]' },
    { click: '[data-square="4,8"]', until: '[data-square="4,8"][data-holds="player-1"]' },
  ],
  gatherer: [
    { click: '[role="grid"]', until: '[data-tick="1"]' },
    { press: "d", until: '[data-tick="2"]' },
    { click: '[data-command="zoom-in"]', until: '[data-tool="pan"]' },
  ],
  battle: [
    { click: '[data-command="step"]', until: '[data-turns="6"]' },
    { click: '[data-square="A2"]', until: '[data-filter="A2"]' },
  ],
  botclean: [
    { click: '[data-square="0 4"]', until: '[data-square="0 1"][data-holds~="robot"]' },
    { press: "s", until: '[data-square="1 1"][data-holds~="robot"]' },
    { click: '[data-command="move-CLEAN"]', until: '[data-cleaned="1"]' },
  ],
  timeline: [{ click: '[data-command="back"]', until: '[aria-valuetext="Step 5 of 6"]' }],
  "team-builder": [{ click: '[data-team="B"] [data-command="buy"]', until: 'ul[aria-label="Team B"]' }],
  search: [{ click: '[data-command="first"]', until: '[data-command="back"][aria-disabled]' }],
  compare: [{ click: '[role="option"]', until: '[data-gridplay="botclean"]:not([data-moves-left="200"])' }],
  walkthrough: [
    { click: '.gp-walk-cells [data-command="step"]', until: '[aria-valuetext="Step 2 of 2"]' },
    { click: '[data-command="first"]', until: '[aria-valuetext="Step 1 of 2"]' },
  ],
};

describe.each(["Firefox", "WebKit"])("%s", (browserName) => {
  test.each(NAMES)("draws %s as Chromium does, wide and narrow", async (name) => {
    // With no scroll bars, whose width is each browser's own.
    for (const width of [1000, 360]) {
      const page = {
        css: `#root { width: ${width}px } * { scrollbar-width: none !important }`,
        size: { width: 1280, height: 1250 },
      };
      const [ours, chromiums] = await Promise.all(
        [browsers[browserName], browsers.Chromium].map(async (browser) => {
          await show(browser, name, page);
          return boxesOf(browser, LANDMARKS);
        }),
      );
      expect(ours.length).toBeGreaterThan(5);
      // WebKit rounds the height of each line of text down, which adds up.
      expect(strays(ours, chromiums, 4, browserName === "WebKit" ? 0.015 : 0)).toEqual([]);
    }
  });
});

describe.each(Object.keys(BROWSERS))("%s", (browserName) => {
  describe.each(NAMES)("%s", (name) => {
    const open = async (page) => {
      await show(browsers[browserName], name, page);
      return browsers[browserName];
    };

    test("plays", async () => {
      const browser = await open();
      for (const { until, ...move } of MOVES[name]) {
        expect(await isThere(browser, until)).toBe(false);
        await (move.click ? click(browser, move.click) : browser.press(move.press));
        await expect.poll(() => isThere(browser, until), PATIENT).toBe(true);
      }
      await settled(browser);
    });

    test("has a usable size where its box shrinks to fit, and no more than there is room for", async () => {
      for (const [around, css, least, most] of [
        ["<main><div ROOT</div></main>", "main { display: flex }", 800, 1264],
        ["<main><div ROOT</div></main>", "main { display: flex; width: 320px }", 319, 321],
        ["<dialog ROOT</dialog>", "", 800, 1264],
      ]) {
        const { width, height } = await boxOf(await open({ around, css }), "[data-gridplay]");
        expect(width).toBeGreaterThan(least);
        expect(width).toBeLessThan(most);
        expect(height).toBeGreaterThan(name === "timeline" ? 60 : 250);
      }
    });

    test("fits a window of 1280 by 720, and a container's height", async () => {
      for (const [css, floor] of [
        ["", 720],
        ["#root { width: 900px; height: 420px }", 428],
        ["#root { width: 380px; height: 620px }", 628],
      ]) {
        const browser = await open({ css });
        // The panel scrolls, and the buttons that save a picture come last in it.
        const inPlay = '[role=grid], [data-command]:not([data-command^="save-"])';
        const inSight = BOARDS.includes(name) ? `[data-gridplay], ${inPlay}` : "[data-gridplay]";
        expect((await boxesOf(browser, inSight)).filter(({ bottom }) => bottom > floor + 1)).toEqual([]);
        if (BOARDS.includes(name)) expect((await boxOf(browser, "[role=grid]")).width).toBeGreaterThan(180);
      }
    });
  });

  test("a Root with a class keeps to its max-height, and to one width as its message comes and goes", async () => {
    const browser = browsers[browserName];
    await show(browser, "parts", {
      around: "<dialog ROOT</dialog>",
      props: { className: "mine" },
      css: ".mine { max-height: 400px }",
    });
    const [root, grid] = [await boxOf(browser, ".mine"), await boxOf(browser, "[role=grid]")];
    expect((await boxesOf(browser, "[data-command]")).filter(({ bottom }) => bottom > root.bottom + 1)).toEqual([]);
    await browser.evaluate(() => document.querySelector(".gp-message").replaceChildren("."));
    expect(await boxOf(browser, "[role=grid]")).toEqual(grid);
  });

  test("theme=page follows the page's colour scheme", async () => {
    const surface = async (props) => {
      await show(browsers[browserName], "quoridor", { props, css: "html { color-scheme: dark }" });
      return browsers[browserName].evaluate(() => getComputedStyle(document.querySelector(".gp-squares")).fill);
    };
    expect([await surface({}), await surface({ theme: "page" })]).toEqual(["rgb(252, 250, 245)", "rgb(44, 52, 65)"]);
  });
});

describe.each(NAMES)("%s", (name) => {
  test.each([
    ["a class", ".mine { width: 24rem }"],
    ["a class in a layer", "@layer utilities { .mine { width: 24rem } }"],
  ])("takes its width from %s", async (_, css) => {
    await show(browsers.Chromium, name, { props: { className: "mine" }, css });
    expect((await boxOf(browsers.Chromium, ".mine")).width).toBe(384);
  });

  test("is the same under a CSS reset", async () => {
    await show(browsers.Chromium, name);
    const plain = await boxesOf(browsers.Chromium, LANDMARKS);
    await show(browsers.Chromium, name, { css: RESET });
    expect(strays(await boxesOf(browsers.Chromium, LANDMARKS), plain, 1)).toEqual([]);
  });
});

describe("from a server, under a policy that allows only styles with the nonce", () => {
  const head = `<meta http-equiv="Content-Security-Policy" content="style-src 'nonce-abc'">`;
  const props = { nonce: "abc", theme: "dark" };
  let markup;
  beforeAll(async () => {
    const server = `${IMPORTS} import { renderToString } from "react-dom/server";
      const all = Object.entries(GALLERY).map(([name, Each]) => [name, renderToString(<Each {...${JSON.stringify(props)}} />)]);
      process.stdout.write(JSON.stringify(Object.fromEntries(all)));`;
    const input = await bundle(server, { platform: "node" });
    markup = JSON.parse(spawnSync(process.execPath, { input, encoding: "utf8", maxBuffer: 2 ** 26 }).stdout);
  });

  describe.each(Object.keys(BROWSERS))("in %s", (browserName) => {
    test.each(NAMES)("%s stands as it does with no policy", async (name) => {
      const browser = browsers[browserName];
      const PLACED = "[data-gridplay], [role=grid], .gp-piece > path, .gp-bar rect, [data-command]";
      await show(browser, name, { props: { theme: "dark" } });
      const expected = await boxesOf(browser, PLACED);
      await show(browser, name, { props, head, html: markup[name] });
      // The others have work to do in the page before they are complete.
      if (BOARDS.includes(name)) expect(strays(await boxesOf(browser, PLACED), expected, 1)).toEqual([]);
      await browser.evaluate(() => window.hydrate());
      await expect.poll(async () => strays(await boxesOf(browser, PLACED), expected, 1), PATIENT).toEqual([]);
      await settled(browser);
    });
  });
});
