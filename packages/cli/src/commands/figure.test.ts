import { readFileSync } from "node:fs";
import { createLink, createMatch } from "gridplay/engines";
import { quoridor } from "gridplay/engines/quoridor";
import { santa } from "gridplay/engines/santa";
import { toSvg } from "gridplay/figure";
import { expect, test } from "vitest";
import { gridplay, inEmptyFolder, read, write } from "../test-support/run.ts";

inEmptyFolder();

const game = createMatch(quoridor, { options: { rules: "official" }, seed: 1, actions: ["e2", "e8", "c3h"] });

test("draws a move list, a record and a link, at their last step or at the one asked for", async () => {
  write("moves.txt", "1. e2 e8 2. c3h\n");
  write("game.json", JSON.stringify(game.record()));
  const link = createLink(game.record(), { step: 1, page: "https://example.org/" });
  expect(await gridplay("figure quoridor moves.txt")).toMatchObject({ code: 0, stdout: toSvg("quoridor", game.state) });
  expect((await gridplay(`figure quoridor ${link}`)).stdout).toBe(toSvg("quoridor", game.stateAt(1)));
  await gridplay("figure quoridor game.json --step 2 --theme print --draw flipped=true --out board.svg");
  expect(read("board.svg")).toBe(toSvg("quoridor", game.stateAt(2), { theme: "print", flipped: true }));
});

test("lets the bots play a board file as play does, and keeps Santa hidden", async () => {
  await gridplay("play santa board1.txt --seed 2 --record chase.json");
  const state = createMatch(santa, { record: JSON.parse(read("chase.json")) }).stateAt(6);
  const line = "figure santa board1.txt --seed 2 --step 6";
  expect((await gridplay(line)).stdout).toBe(toSvg("santa", santa.view(state, 1)));
  expect((await gridplay(`${line} --viewer santa`)).stdout).toBe(toSvg("santa", state, { viewer: 2 }));
});

test.each([
  ["quoridor", "e5", "e10"],
  ["santa", [1, 1], [0, 1]],
  ["gatherer", { x: 0, y: 0 }, { x: 999, y: 0 }],
  ["battle", "A1", "C1"],
  ["botclean", [0, 0], "a1"],
])("in %s, shades %j and refuses %j", async (id, on, off) => {
  const draw = (at) =>
    gridplay(`figure ${id} --seed 1 --draw annotations=${JSON.stringify({ heat: [{ at, value: 1 }] })}`);
  expect(await draw(on)).toMatchObject({ code: 0, stdout: expect.stringContaining("Shaded") });
  expect(await draw(off)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(JSON.stringify(off)) });
});

test("the Santa examples of the manual and the help run", async () => {
  const manual = readFileSync(new URL("../../../../docs/browse/command-line.md", import.meta.url), "utf8");
  const helps = [await gridplay("--help"), await gridplay("play --help"), await gridplay("figure --help")];
  const examples = [manual, ...helps.map(({ stdout }) => stdout)].join("\n").match(/(?<=gridplay )\w+ santa board.*/g);
  expect(examples.length).toBeGreaterThan(4);
  for (const line of new Set(examples)) expect(await gridplay(line), line).toMatchObject({ code: 0 });
});

test("tells the seed that it drew", async () => {
  const { stdout, stderr } = await gridplay("figure botclean");
  expect((await gridplay(`figure botclean --seed ${stderr.match(/\d+/)}`)).stdout).toBe(stdout);
});

test.each([
  ["quoridor game.json --step 4", /no step 4: the game ends at step 3/],
  ["santa game.json", /record of "quoridor"/],
  ["quoridor --out game.json", /exists already/],
  ["quoridor --out board.png", /is an SVG file/],
  ["quoridor --draw annotations=e3-e4", /must be a JSON object/],
  ['quoridor --draw annotations={"arrow":[]}', /with the keys marks, arrows, heat/],
  ["quoridor --draw flip=true", /"flip"/],
  ['quoridor --draw annotations={"marks":[{"at":"e4"},{"at":"E5"}]}', /"E5", which is no square/],
  ['quoridor --draw annotations={"arrows":[{"from":"e4","via":["z9"],"to":"e5"}]}', /"z9"/],
  ['quoridor --draw annotations={"marks":[{"square":"e4"}]}', /is at nothing/],
])("refuses %s", async (line, cause) => {
  write("game.json", JSON.stringify(game.record()));
  expect(await gridplay(`figure ${line}`)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
});
