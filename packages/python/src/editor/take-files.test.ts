import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { findExercise } from "#check";
import { takeFiles } from "./take-files.ts";

const fileOf = (name, text) => ({
  name,
  size: text.length,
  arrayBuffer: async () => (typeof text === "string" ? strToU8(text) : text).slice().buffer,
});
const take = (game, files) =>
  takeFiles(
    Object.entries(files).map(([name, text]) => fileOf(name, text)),
    findExercise(game),
  );

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Uint8Array.from(strToU8(text))])));

const SANTA = "class Player:\n    name = input()\nclass Board: pass\nclass Game: pass\n";

test.each([
  ["santa", { "week7 (3).PY.txt": SANTA }, ["santaclaus.py"], "Opened week7.py as santaclaus.py."],
  ["santa", { "SantaClaus.py": "" }, ["santaclaus.py"], "Opened SantaClaus.py as santaclaus.py."],
  [
    "santa",
    { "util.py": "x = 1", "a.py": SANTA },
    ["santaclaus.py", "util.py"],
    "Added util.py for santaclaus.py to import.",
  ],
  ["botclean", { "santaclaus.py": SANTA }, ["santaclaus.py"], "it holds no solution of this exercise"],
  [
    "santa",
    { "week7.ipynb": JSON.stringify({ cells: [{ cell_type: "code", source: SANTA }] }) },
    ["santaclaus.py"],
    "Opened",
  ],
  ["santa", { "week7.ipynb": SANTA }, [], "not a notebook"],
  [
    "santa",
    { "week7 (1).ZIP": zipOf({ "w/santaclaus.py": SANTA, "w/util.py": "x = 1", "__MACOSX/w/._util.py": "\0" }) },
    ["santaclaus.py", "util.py"],
    "Opened santaclaus.py. Added util.py",
  ],
  ["santa", { "a.zip": zipOf({ "santaclaus.py": SANTA }).slice(0, 60) }, [], "a.zip was left out. It is damaged"],
  ["santa", { "a.zip": zipOf({}) }, [], "It is empty."],
  [
    "santa",
    { "a.zip": zipOf(Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`${n}.py`, ""]))) },
    [],
    "more than 100 files",
  ],
  ["battle", { "engine.py": "" }, [], "The check always uses its own."],
  ["battle", { "big.py": "#".repeat(2 ** 20 + 1) }, [], "larger than 1 MiB"],
  ["battle", { "mission06.py": "class Fighter: pass\n\0\0\0\u0001" }, [], "is not text"],
])("%s takes %#", async (game, given, names, sentence) => {
  const { files, news } = await take(game, given);
  expect([Object.keys(files), news.join(" ")]).toEqual([names, expect.stringContaining(sentence)]);
});

test.each([
  [{ "santaclaus.py": SANTA, "santaclaus (1).py": `${SANTA}#`, "util.py": "" }, 2],
  [{ "santaclaus.py": SANTA, "SantaClaus.py.txt": `${SANTA}#` }, 2],
  [{ "util.py": "x = 1", "util (1).py": "x = 2", "util (2).py": "x = 2" }, 3],
])("different versions of one file are a question, and nothing is taken: %#", async (given, count) => {
  const { files, question } = await take("santa", given);
  expect([files, question.rivals.map(({ file }) => file.name)]).toEqual([{}, Object.keys(given).slice(0, count)]);
});

test("two copies of one text are no question, and a file that gives up its name is told of", async () => {
  const copies = await take("santa", { "santaclaus.py": SANTA, "santaclaus (1).py": SANTA });
  expect(copies).toEqual({ files: { "santaclaus.py": SANTA }, news: ["Opened santaclaus.py."] });
  const { news } = await take("santa", { "santaclaus.py": "", "mine.py": SANTA });
  expect(news).toEqual(["Opened mine.py as santaclaus.py.", expect.stringContaining("santaclaus.py was left out")]);
});
