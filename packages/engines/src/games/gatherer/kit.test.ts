import { expect, it } from "vitest";
import { gathererKit } from "./kit.ts";
import { play, startIn } from "./test-support/worlds.ts";

it("reads ticks as people type them, and every action as it writes it", () => {
  expect(["r", " up Left ", "u d w"].map((text) => gathererKit.parseAction(text))).toEqual(["R", "UL", "UDW"]);
  const made = [{ x: 3, y: 14 }, null];
  expect(gathererKit.parseAction(gathererKit.formatAction(made))).toEqual(made);
  for (const text of ["", "north", "1"]) expect(() => gathererKit.parseAction(text)).toThrow(/is no tick/);
});

it("prints a line for each tick, and the grid at the end", () => {
  const before = startIn("@*");
  const { state: after, events } = play(before, "R");
  expect(gathererKit.printStep({ before, action: "R", events, after })).toEqual([
    "Tick 1: (1, 0)",
    "1\t1",
    "Gatherer 1 collected the resource at (1, 0).",
    "Everything is gathered: 1 resource in 1 tick.",
  ]);
});
