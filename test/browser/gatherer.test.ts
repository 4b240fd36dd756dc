import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { pagesInChromium } from "../support/browser.mjs";

const openPage = pagesInChromium();
let page;

const PATIENT = { timeout: 20_000 };
const BLUE = "31,98,201";
const GROUND = "252,250,245";
const WALL = "107,114,128";
const FIELD = `options={{ width: 20, height: 10, gatherers: [{ x: 1, y: 1 }], generators: 0, resources: [{ x: 4, y: 3 }] }}`;

async function open(props, options = {}) {
  page = await openPage(
    `import { createRoot } from "react-dom/client";
    import { gatherer, gathererBot } from "gridplay/engines/gatherer";
    import { OccupancyGrid } from "gridplay/react";
    createRoot(document.getElementById("root")).render(<><OccupancyGrid ${props} /><p style={{ height: 2000 }} /></>);`,
    options,
  );
  await page.getByRole("grid").waitFor();
}

/** The place on the page that is this far across and down the playing area. */
async function share(across, down) {
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  return [x + across * width, y + down * height];
}

const cell = (x, y) => share((x + 0.5) / 20, (y + 0.5) / 10);
const readout = () => page.locator(".gp-readout").textContent();
const title = () => page.locator('[data-part="status"] > p').first().textContent();
const click = (name) => page.getByRole("button", { name, exact: true }).click();

/** The canvas's colour near the left edge of a cell of the 20 by 10 field, which a piece's body covers. */
function colorAt(x, y) {
  return page.locator("canvas").evaluate(
    (canvas, [across, down]) =>
      canvas
        .getContext("2d")
        .getImageData(across * canvas.width, down * canvas.height, 1, 1)
        .data.slice(0, 3)
        .join(),
    [(x + 0.2) / 20, (y + 0.72) / 10],
  );
}

const expectColor = (x, y, color) => expect.poll(() => colorAt(x, y), PATIENT).toBe(color);

async function drag(from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

/** Moves fingers in a straight line, as real touches that the browser may take for scrolling. */
async function swipe(from, to) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const between = (id, axis) => from[id][axis] + ((to[id][axis] - from[id][axis]) * step) / 10;
    const touchPoints = from.map((_, id) => ({ id, x: between(id, 0), y: between(id, 1) }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a whole run by pointer, across a layout shift", async () => {
  await open(FIELD);
  for (let tick = 0; tick < 5; tick++) {
    await page.mouse.click(...(await cell(4, 3)));
    await page.evaluate((top) => document.body.style.setProperty("padding", `${top}px 0 0 ${top}px`), tick * 30);
  }
  expect(await title()).toBe("All gathered at tick 5");
  await expectColor(4, 3, BLUE);
  expect([BLUE, GROUND]).not.toContain(await colorAt(1, 1));
  await click("New game");
  await expectColor(2, 1, GROUND);
});

test("a whole run by keyboard", async () => {
  await open(FIELD);
  for (const key of ["Tab", "d", "Shift+ArrowRight", "s", "ArrowRight", "ArrowDown", "Enter", "Space"]) {
    await page.keyboard.press(key);
  }
  expect(await page.getByRole("status").textContent()).toContain("Everything is gathered: 1 resource in 5 ticks.");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.each([1, 59])("a phone saves a picture of 1,600 pixels, with the gatherer at x = y = %i", async (at) => {
  const state = `gatherer.start({ gatherers: [{ x: ${at}, y: ${at} }], generators: 0, resources: 0 })`;
  await open(`state={${state}} fileName="position.png" controls`, {
    viewport: { width: 320, height: 700 },
    deviceScaleFactor: 3,
  });
  const [file] = await Promise.all([page.waitForEvent("download"), click("Save PNG")]);
  const { size, centre } = await page.evaluate(
    async ([base64, blue]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      const [wanted] = new Uint32Array(Uint8Array.from([...blue.split(","), 255]).buffer);
      const filled = [...pixels.keys()].filter((pixel) => pixels[pixel] === wanted);
      const mean = (of) => filled.reduce((sum, pixel) => sum + of(pixel), 0) / filled.length;
      const centre = [mean((pixel) => pixel % image.width), mean((pixel) => pixel / image.width)];
      return { size: [image.width, image.height], centre };
    },
    [await readFile(await file.path(), "base64"), BLUE],
  );
  const rim = (1600 * 8) / 736;
  const cell = centre.map((pixel) => Math.floor((60 * (pixel - rim)) / (1600 - 2 * rim)));
  expect([file.suggestedFilename(), size, cell]).toEqual(["position.png", [1600, 1600], [at, at]]);
});

test("one quick drag paints a wall with no gap, which Undo takes away", async () => {
  await open(`${FIELD} seats={{ 1: gathererBot("astar") }} autoPlay={false}`);
  await click("Paint");
  await drag(await cell(5, 0), await cell(0, 4));
  await expectColor(5, 0, WALL);
  await click("Undo");
  await expectColor(5, 0, GROUND);
  await drag(await cell(5, 0), await cell(0, 4));
  await click("Play");
  await expect.poll(title, PATIENT).toBe("Out of reach at tick 1");
});

test("while the user paints, the middle button pans, and Escape calls a stroke off", async () => {
  await open(FIELD);
  await click("Paint");
  await click("Zoom in");
  await page.mouse.move(...(await share(0.75, 0.05)));
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(...(await share(0.25, 0.05)), { steps: 3 });
  await page.mouse.up({ button: "middle" });
  await expect.poll(readout, PATIENT).toBe("(7, 0) holds 0: Empty");
  await page.mouse.down();
  await page.mouse.move(...(await share(0.55, 0.05)), { steps: 3 });
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await page.mouse.move(...(await share(0.56, 0.05)));
  await expect.poll(readout, PATIENT).toBe("(10, 0) holds 0: Empty");
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
});

test("Control and the wheel zoom on the pointer, a drag pans and steers nobody, and a plain wheel scrolls", async () => {
  await open(FIELD);
  await page.mouse.move(...(await cell(15, 7)));
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 2; notch++) {
    await page.mouse.wheel(0, -100);
    // A busy browser would merge two notches into one event.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  await page.keyboard.up("Control");
  await page.mouse.move(...(await share(0.01, 0.01)));
  await expect.poll(readout, PATIENT).toBe("(8, 4) holds 0: Empty");
  await drag(await share(0.01, 0.01), await share(0.5, 0.01));
  await page.mouse.move(...(await share(0.01, 0.01)));
  await expect.poll(readout, PATIENT).toBe("(4, 4) holds 0: Empty");
  expect([await title(), await page.evaluate(() => scrollY)]).toEqual(["Tick 0", 0]);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
});

test("a tap steers, two fingers zoom, and one finger scrolls the page even then", async () => {
  await open(FIELD, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });
  await page.touchscreen.tap(...(await cell(9, 1)));
  await expect.poll(title, PATIENT).toBe("Tick 1");
  await swipe([await share(0.4, 0.5), await share(0.6, 0.5)], [await share(0.2, 0.5), await share(0.8, 0.5)]);
  expect(await page.getByRole("button", { name: "Zoom out" }).getAttribute("aria-disabled")).toBe(null);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  await swipe([await share(0.5, 0.9)], [await share(0.5, 0.1)]);
  await page.waitForFunction(() => scrollY > 0);
  expect(await title()).toBe("Tick 1");
});

test("the canvas follows the system's theme and the page's variables", async () => {
  await open(FIELD);
  await expectColor(1, 1, BLUE);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectColor(9, 9, "44,52,65");
  await page.evaluate(() => document.body.style.setProperty("--gridplay-gatherer", "#f00"));
  await expectColor(1, 1, "255,0,0");
});

test("an app's grid is drawn in its own palette, with its numbers on request", async () => {
  const rows =
    "Array.from({ length: 10 }, (_, y) => Array.from({ length: 20 }, (_, x) => (x === y ? 88 : x > 15 ? 5 : -1)))";
  await open(`grid={${rows}} palette={{ 88: "rebeccapurple", "-1": { color: "var(--gp-seat-1)" } }}`);
  await expectColor(3, 3, "102,51,153");
  expect([await colorAt(4, 3), await colorAt(17, 3)]).toEqual([BLUE, GROUND]);
  const hasWhite = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width / 20 - 2, canvas.height / 10 - 2);
      return new Uint32Array(data.buffer).includes(0xffffffff);
    });
  expect(await hasWhite()).toBe(false);
  await click("Numbers");
  await expect.poll(hasWhite, PATIENT).toBe(true);
});

test("the readout follows a resting mouse through a zoom", async () => {
  await open(FIELD);
  await page.mouse.move(...(await cell(18, 8)));
  await expect.poll(readout, PATIENT).toMatch(/^\(18, 8\)/);
  await page.getByRole("button", { name: "Zoom in" }).evaluate((button) => button.click());
  await expect.poll(readout, PATIENT).toMatch(/^\(9, 4\)/);
});
