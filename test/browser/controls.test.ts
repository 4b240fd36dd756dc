import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { root } from "../../scripts/run.mjs";
import { launchChromium } from "../support/chromium.mjs";
import { serveStorybook, storybookEntries } from "../support/storybook.mjs";

// For each control: the value to give it. `given` is the args without which it has nothing to act on,
// and `ready` is what the board matches once it is still.
const FRAME = {
  theme: { to: "dark" },
  style: { to: { opacity: 0.9 } },
};
const BOARD = {
  ...FRAME,
  labels: { to: { board: "Plateau" } },
  seed: { to: 11 },
  controls: { to: false },
  defaultStep: { to: 5 },
};
const MIDWAY = { defaultStep: 9 };
const AFTER_A_BOT = { given: { autoPlay: true, seats: "An easy bot against you" }, ready: '[data-can-act="true"]' };
const AFTER_A_GAME = {
  given: { autoPlay: true, delayMs: 0, seats: "Two bots", options: { width: 5, height: 5, walls: 3 } },
  ready: "[data-winner]",
};
const marking = (at) => ({ to: { marks: [{ at, label: "A" }] } });

// `bots` is the args with which a game plays itself for many moves.
const PLAYGROUNDS = {
  quoridor: {
    bots: { seats: "Two bots" },
    controls: {
      ...BOARD,
      options: { to: { rules: "official", width: 7, height: 7, walls: 5, players: 4 } },
      annotations: marking("c3"),
      seats: { to: "Two bots" },
      playAs: { to: "Nobody" },
      flipped: { to: true },
      showCoordinates: { to: "handout" },
      showPaths: { to: true },
      showMoves: { to: false, given: MIDWAY },
      seed: { to: 11, ...AFTER_A_GAME },
      viewer: { to: "all", ...AFTER_A_BOT },
    },
  },
  santa: {
    bots: { seats: "Trackers against an evasive Santa" },
    controls: {
      ...BOARD,
      options: { to: { xsize: 6, ysize: 7, players: ["Ada", "Nick"] } },
      annotations: marking([3, 3]),
      seats: { to: "Trackers against you" },
      playAs: { to: "Seat 2" },
      viewer: { to: "all" },
      windowSize: { to: 5 },
      showCoordinates: { to: false },
      showMoves: { to: false, given: MIDWAY },
      showRoute: { to: false, given: { ...MIDWAY, viewer: "all" } },
    },
  },
  gatherer: {
    bots: { seats: "astar", options: { width: 40, height: 40, generators: 3, resources: 3 } },
    controls: {
      ...BOARD,
      options: { to: { width: 9, height: 7, obstacles: 5, gatherers: 2, generators: 1, rate: 0, trail: false } },
      annotations: marking({ x: 2, y: 2 }),
      seats: { to: "astar" },
      playAs: { to: "Nobody" },
      showNumbers: { to: true },
      showLegend: { to: false },
      paintable: { to: false },
    },
  },
  battle: {
    bots: {},
    controls: {
      ...BOARD,
      options: { to: { teamA: ["Mage"], teamB: ["Fighter", "Fighter"] } },
      annotations: marking("A1"),
      showLog: { to: false },
      seed: { to: 11, given: MIDWAY },
      defaultFilter: { to: "B1", given: MIDWAY },
    },
  },
  botclean: {
    bots: { seats: "nearest" },
    controls: {
      ...BOARD,
      options: { to: { variant: "large", height: 8 } },
      annotations: marking([3, 3]),
      seats: { to: "planner" },
      playAs: { to: "Nobody" },
      showCoordinates: { to: false },
      showInput: { to: false },
      showTrail: { to: false, given: MIDWAY },
      viewer: { to: "all", given: { options: { variant: "partial" } } },
    },
  },
  "battle-teambuilder": {
    ready: ':has([aria-busy="false"])',
    controls: {
      ...FRAME,
      labels: { to: { odds: "Chances" } },
      defaultValue: { to: { teamA: ["Mage"], teamB: ["Fighter"] } },
      availTypes: { to: "All five types" },
      gold: { to: 1500 },
      battles: { to: 50 },
      seed: { to: 5000 },
    },
  },
};

// It only ends a hang.
const PATIENCE = { timeout: 20_000 };

let browser;
let server;
let page;
const errors = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), serveStorybook()]);
  page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on("pageerror", (error) => errors.push(error.message));
});
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), server.close()]));

const board = () => page.frameLocator("#storybook-preview-iframe").locator("#storybook-root > [data-gridplay]");
const rows = () => page.locator(".docblock-argstable-body > tr");

function remount() {
  return board().evaluate(async () => {
    const preview = window.__STORYBOOK_PREVIEW__;
    // Storybook reloads the page in place of remounting a story that is still rendering.
    while (preview.currentRender.isPending() || preview.currentRender.rerenderEnqueued) {
      await new Promise(requestAnimationFrame);
    }
    await preview.onForceRemount({ storyId: preview.currentSelection.storyId });
  });
}

/** Shows a Playground afresh, with these args over its own. The manager is slow to load, so a loaded one is kept. */
async function open(name, args = {}) {
  const storyId = `boards-${name}--playground`;
  if (!page.url().includes(`/story/${storyId}`)) {
    await page.goto(`${server.url}index.html?path=/story/${storyId}&globals=a11y.manual:!true`);
  }
  await board().waitFor();
  await board().evaluate(
    async (_board, { storyId, args }) => {
      const preview = window.__STORYBOOK_PREVIEW__;
      await preview.onResetArgs({ storyId });
      await preview.onUpdateArgs({ storyId, updatedArgs: args });
    },
    { storyId, args },
  );
  await remount();
  await page.getByRole("tab", { name: "Controls" }).click();
  await rows().first().waitFor();
}

/** All that the board draws, without what differs between two mounts. Undefined until it matches `ready`. */
function drawing(ready = "*") {
  return board().evaluate(async (element, ready) => {
    // A canvas is painted in the frame after a change.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    if (!element.matches(ready)) return undefined;
    const copy = element.cloneNode(true);
    for (const unseen of copy.querySelectorAll('style, [data-part="announcer"], [role="status"].gp-unseen'))
      unseen.remove();
    const pictures = [...element.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL());
    return copy.outerHTML.replace(/_r_\w+?_| style=""/g, "") + pictures.join();
  }, ready);
}

async function drawingOtherThan(other, ready) {
  let now;
  await expect
    .poll(async () => {
      now = await drawing(ready);
      return now !== undefined && now !== other;
    }, PATIENCE)
    .toBe(true);
  return now;
}

/**
 * Waits until the story has answered every change, and the panel has drawn the answers. Each answer replaces an object's
 * field, and a field that is left before then sends its old text back.
 */
function panelAtRest() {
  return page.evaluate(async () => {
    if (window.unanswered === undefined) {
      window.unanswered = 0;
      window.__STORYBOOK_ADDONS_CHANNEL__.on("updateStoryArgs", () => window.unanswered++);
      window.__STORYBOOK_ADDONS_CHANNEL__.on("storyArgsUpdated", () => window.unanswered && window.unanswered--);
    }
    for (let quietFrames = 0; quietFrames < 3; quietFrames = window.unanswered ? 0 : quietFrames + 1) {
      await new Promise(requestAnimationFrame);
    }
  });
}

/** Changes a control in the panel, as a visitor does. */
async function change(prop, value) {
  const row = rows().filter({ has: page.locator(`td:first-child > span:text-is("${prop}")`) });
  const setUp = row.locator(`#set-${prop}`);
  await panelAtRest();
  if (await setUp.count()) await setUp.click();
  await panelAtRest();

  if (typeof value === "object") {
    if (!(await row.locator("textarea").count())) await row.getByRole("switch").click();
    await row.locator("textarea").fill(JSON.stringify(value));
    await row.locator("textarea").blur();
    await panelAtRest();
  } else if (typeof value === "boolean") {
    expect(await row.getByRole("switch").isChecked()).toBe(!value);
    await row.locator("label").click();
  } else if (await row.locator("select").count()) await row.locator("select").selectOption(value);
  else await row.locator("input, textarea").fill(String(value));
}

async function shownCode() {
  await page.getByRole("tab", { name: "Code" }).click();
  const code = page.locator("#storybook-panel-root pre.prismjs");
  await code.filter({ hasText: "export default" }).waitFor();
  return code.textContent();
}

/** What the compiler says of these modules, which import `gridplay` through the built package's own exports. */
function compile(modules) {
  const folder = mkdtempSync(join(root, ".shown-code-"));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    noUnusedLocals: true,
    target: "ES2023",
    module: "preserve",
    jsx: "react-jsx",
    skipLibCheck: true,
    types: [],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  for (const [name, code] of Object.entries(modules)) writeFileSync(join(folder, `${name}.tsx`), code);
  const tsc = join(root, "node_modules/typescript-native/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", folder, "--pretty", "false"], {
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  return { stdout, status };
}
const COMPILES = { stdout: "", status: 0 };

test("every Playground is tested here", () => {
  const ids = storybookEntries().flatMap(({ id }) => id.match(/^boards-(.*)--playground$/)?.[1] ?? []);
  expect(ids.sort()).toEqual(Object.keys(PLAYGROUNDS).sort());
});

describe.each(Object.entries(PLAYGROUNDS))("the Playground of %s", (name, { controls, bots, ready: usuallyReady }) => {
  const isGame = bots !== undefined;
  /** Opens it with its bots held, so that nothing but a control can change the board. */
  const openStill = (given) => open(name, { ...(isGame && { autoPlay: false }), ...given });

  test("has no control that is not tested here", async () => {
    await open(name);
    const withControl = rows().filter({
      has: page.locator("td:last-child :is(input, select, textarea, button:not([tabindex='-1']))"),
    });
    const props = await withControl.locator("td:first-child").allInnerTexts();
    const tested = [...Object.keys(controls), ...(isGame ? ["autoPlay", "delayMs"] : [])];
    expect(props.sort()).toEqual(tested.sort());
  });

  test.each(Object.entries(controls))("answers to %s", async (prop, { to, given, ready = usuallyReady }) => {
    await openStill(given);
    const before = await drawingOtherThan(undefined, ready);
    expect(await drawing(ready)).toBe(before);
    await change(prop, to);
    expect(await drawingOtherThan(before, ready)).not.toContain("gp-notice");
  });

  if (isGame) {
    test("answers to autoPlay, and to delayMs", async () => {
      await openStill({ ...bots, delayMs: 2000 });
      await board().locator('[data-command="play"]').waitFor();
      await change("autoPlay", true);
      await board().locator('[data-command="pause"]').waitFor();
      // At two seconds a move, none of these games would end before the wait does.
      await change("delayMs", 0);
      await expect.poll(() => board().getAttribute("data-winner"), { timeout: 30_000 }).not.toBeNull();
    });

    test("opens at each defaultStep in turn", async () => {
      await openStill({ defaultStep: 3 });
      const third = await drawing();
      await change("defaultStep", 8);
      await drawingOtherThan(third);
      await change("defaultStep", 3);
      await expect.poll(drawing, PATIENCE).toBe(third);
    });
  }

  test("keeps its objects and choices through a reload, and shows them as code that compiles", async () => {
    await openStill();
    const props = ["options", "defaultValue", "availTypes", "annotations", "labels", "style", "seats", "playAs"].filter(
      (prop) => prop in controls,
    );
    for (const prop of props) await change(prop, controls[prop].to);
    await page.waitForURL((url) =>
      props.every((prop) => new RegExp(`(^|;)${prop}[.:[]`).test(url.searchParams.get("args"))),
    );
    // A board keeps its cursor through a change of props, and a reload does not.
    await remount();
    const changed = await drawingOtherThan(undefined, usuallyReady);
    await page.reload();
    await expect.poll(() => drawing(usuallyReady), PATIENCE).toBe(changed);

    if (isGame) await change("defaultStep", 4);
    const code = await shownCode();
    for (const prop of props) expect(code).toMatch(new RegExp(`\\b${prop}[=:]`));
    expect(compile({ code })).toEqual(COMPILES);
  });

  test("has the whole board and its controls on a screen of 1280 by 720", async () => {
    await open(name);
    await drawingOtherThan(undefined, usuallyReady);
    const frame = await page.locator("#storybook-preview-iframe").boundingBox();
    expect(frame.x + frame.width).toBeLessThanOrEqual(1280);
    expect(frame.y + frame.height).toBeLessThanOrEqual(720);

    const shares = await board().evaluate((element) => {
      const parts = [element, ...element.querySelectorAll('[data-part="board"], button, select')];
      return new Promise((resolve) => {
        const observer = new IntersectionObserver((entries) =>
          resolve(entries.map(({ target, intersectionRatio }) => [target.cloneNode().outerHTML, intersectionRatio])),
        );
        for (const part of parts.filter((part) => part.checkVisibility())) observer.observe(part);
      });
    });
    expect(shares.length).toBeGreaterThan(3);
    expect(shares.filter(([, share]) => share < 0.999)).toEqual([]);
  });
});

test("the code follows a change from one bot to another", async () => {
  await open("quoridor");
  expect(await shownCode()).toContain('seats={{ 2: quoridorBot("easy") }}');
  await page.getByRole("tab", { name: "Controls" }).click();
  await change("seats", "You against a strong bot");
  await expect.poll(shownCode, PATIENCE).toContain('seats={{ 2: quoridorBot("strong") }}');
});

test("the code of every other story under Boards compiles by itself", async () => {
  await page.goto(`${server.url}iframe.html?id=boards-quoridor--playground`);
  await page.locator("[data-gridplay]").waitFor();
  const ids = storybookEntries().flatMap(({ id, type }) =>
    type === "story" && /^boards-(?!.*--playground$)/.test(id) ? id : [],
  );
  const codes = await page.evaluate(
    (ids) =>
      Promise.all(
        ids.map(async (storyId) => [
          storyId,
          (await window.__STORYBOOK_PREVIEW__.loadStory({ storyId })).parameters.docs.source.code,
        ]),
      ),
    ids,
  );
  expect(codes.length).toBeGreaterThan(50);
  for (const [, code] of codes) expect(code).toContain('from "gridplay/react"');
  expect(compile(Object.fromEntries(codes))).toEqual(COMPILES);
});
