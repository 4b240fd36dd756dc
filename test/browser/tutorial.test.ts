import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { blocksIn, readPage } from "../../scripts/manual.mjs";
import { cleanEnv, pack, scratch } from "../package/consumer.mjs";
import { startVite } from "../package/servers.mjs";
import { launchChromium } from "../support/chromium.mjs";

const square = (page, name) => page.locator(`[data-square="${name}"]`);
const pawnOn = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}.*Player 1`) }).waitFor();

/** What the reader does after each version of src/App.tsx. */
const TRIES = [
  async (page) => {
    await square(page, "e2").click();
    await square(page, "e8").click();
    await page.getByRole("gridcell", { name: /^e8.*Player 2/ }).waitFor();
  },
  async (page) => {
    await square(page, "e2").click();
    await page
      .getByRole("status")
      .getByText(/Player 2 \w+ed/)
      .waitFor();
  },
  async (page) => {
    await square(page, "e2").click();
    await page.reload();
    await pawnOn(page, "e2");
  },
  async (page) => {
    await page.getByText(/^Steps to go: \d+$/).waitFor();
    await pawnOn(page, "e2");
    const [board, panel] = await Promise.all(
      [".game-board", ".game-panel"].map((part) => page.locator(part).boundingBox()),
    );
    expect([board.width, panel.y]).toEqual([480, board.y]);
  },
];

test("the tutorial works from the tarball, as it is written", { timeout: 900_000 }, async ({ onTestFinished }) => {
  let folder = scratch();
  const top = folder;
  onTestFinished(() => rmSync(top, { recursive: true }));
  const tarball = pack(top);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext()).newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  const tries = [...TRIES];
  let printed = "";
  let server;
  for (const { language, code, file } of blocksIn(readPage("docs/tutorial.md").text)) {
    for (const line of language === "sh" ? code.trim().split("\n") : []) {
      if (line.startsWith("cd ")) folder = join(folder, line.slice(3));
      else if (line === "npm run dev") {
        server = await startVite(folder);
        onTestFinished(server.stop);
      } else {
        const command = line.replace(`/path/to/gridplay/${basename(tarball)}`, tarball);
        printed += execSync(command, {
          cwd: folder,
          env: { ...cleanEnv, NO_COLOR: "1", npm_config_yes: "true" },
          stdio: "pipe",
        });
      }
    }
    if (!file) continue;
    // An open page would reload itself in the middle of a try.
    await page.goto("about:blank");
    writeFileSync(join(folder, file), code);
    if (file !== "src/App.tsx") continue;
    await page.goto(server.url, { waitUntil: "networkidle" });
    await tries.shift()(page);
  }
  expect([tries.length, errors]).toEqual([0, []]);
  expect(printed).toMatch(/Tests +1 passed[\s\S]*built in/);
  expect(readFileSync(join(folder, "node_modules/gridplay/docs/reference/react.md"), "utf8")).toContain(
    "### QuoridorBoard",
  );
});
