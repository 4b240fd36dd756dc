import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { esbuildSize, viteSize } from "../scripts/bundle-size.mjs";

// Bytes, minified by esbuild and gzipped, with rules and styles and without React.
const BUDGETS = [
  ["QuoridorBoard", "quoridor", 15_000],
  ["SantaMap", "santa", 21_000],
  ["OccupancyGrid", "gatherer", 27_500],
  ["BattleLog", "battle", 22_000],
  ["BotCleanBoard", "botclean", 16_500],
];

test.each(BUDGETS)("%s holds only %s, in at most %d bytes", async (name, game, budget) => {
  const source = `export { ${name} } from "gridplay/react";`;
  expect(await esbuildSize(source)).toBeLessThanOrEqual(budget);
  const { files } = await viteSize(source);
  const games = files.flatMap((file) => file.match(/\/src\/(quoridor|santa|gatherer|battle|botclean)\//)?.[1] ?? []);
  expect([...new Set(games)]).toEqual([game]);
  expect(files.filter((file) => /momoa|fflate|\/(teaching|opponent|fast)\//.test(file))).toEqual([]);
});

test("the custom element, with every game and bot, is at most 125 kB gzipped", () => {
  expect(gzipSync(readFileSync(new URL("../dist/element/gridplay.js", import.meta.url))).length).toBeLessThanOrEqual(
    125_000,
  );
});
