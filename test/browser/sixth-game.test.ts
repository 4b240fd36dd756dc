import { expect, test } from "vitest";
import { readPage, samplesIn } from "../../scripts/manual.mjs";
import { pagesInChromium } from "../support/browser.mjs";

const open = pagesInChromium();
const samples = samplesIn(readPage("docs/embed/own-game.md").text);
const code = samples.map((sample) => sample.code).join("\n");

test("the manual's Connect Four is the recipe, and imports only public names", () => {
  expect(code).toBe(readPage("stories/recipes/ConnectFour.tsx").text);
  expect(code.match(/(?<=from ").*(?=")/g)).toEqual(["gridplay/engines", "gridplay/react", "react"]);
});

test("it plays by pointer and by keyboard, with a bot, undo, a timeline and a record", async () => {
  const page = await open(`${code}
    import { createRoot } from "react-dom/client";
    createRoot(document.getElementById("root")).render(<ConnectFour />);`);
  const discs = (name) => page.getByRole("gridcell", { name }).count();
  const reply = (step) => page.locator(`[aria-valuetext="Step ${step} of ${step}"]`).waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await page.getByRole("gridcell", { name: "Column 4, row 6" }).click();
  await reply(2);
  await press("End", "ArrowLeft", "Enter");
  await reply(4);
  expect([await discs("Column 4, row 1, Blue"), await discs(/Column 6.*Blue/), await discs("Red")]).toEqual([1, 1, 2]);

  await page.getByRole("button", { name: "Undo" }).click();
  expect([await discs("Blue"), await discs("Red")]).toEqual([1, 1]);
  await page.getByRole("slider").press("Home");
  expect(await discs("empty")).toBe(42);

  const record = { format: 1, game: "connect-four", options: {}, actions: [0, 1, 0, 1, 0, 1] };
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("gridcell", { name: "Column 1, row 3, Blue" }).waitFor();
  await page.getByRole("slider").press("End");
  await page.locator('[data-square="0,0"]').click();
  await page.getByRole("status").getByText("Blue played column 1. Blue wins.").waitFor();
});
