import { symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { folder, oneHandIn, sol, summary, texts, zip } from "../test-support/downloads.ts";
import { inEmptyFolder, write } from "../test-support/run.ts";
import * as limits from "./limits.ts";

inEmptyFolder();

const FIELDS = { flags: 8, method: 10, checksum: 16, size: 24, attributes: 38 };

/** Changes a field of the first entry in a zip's directory. */
function patched(bytes, field, value) {
  bytes.writeUIntLE(value, bytes.indexOf("PK\x01\x02") + FIELDS[field], FIELDS[field] < FIELDS.checksum ? 2 : 4);
  return bytes;
}

const good = () => zip({ "q.py": "print(1)" });
const nested = (depth) => (depth === 1 ? good() : zip({ "in.zip": nested(depth - 1) }));
const many = (count, ending, data) =>
  zip(Object.fromEntries(Array.from({ length: count }, (_, n) => [n + ending, data])));
const handIn = (files) => oneHandIn(write("ann.zip", zip(files)));

test.each([
  ["cut short", () => good().subarray(0, 60), "Cannot read ann.zip: it is damaged, cut short or not a zip."],
  ["with a wrong checksum", () => patched(good(), "checksum", 1), "ann.zip/q.py: it is damaged"],
  ["with a password", () => patched(good(), "flags", 1), "encrypted"],
  ["packed with LZMA", () => patched(good(), "method", 14), "method 14"],
  ["that is a RAR file", () => "Rar!", "not a zip"],
  ["with nothing in it", () => zip({}), "Handed in no files"],
  ["with a link", () => patched(good(), "attributes", 0xa1ff0000), "links are not followed"],
  ["with other files", () => many(7, ".pdf", ""), "only 0.pdf, 1.pdf, 2.pdf, 3.pdf, 4.pdf, and 2 more."],
  ["with a huge file", () => zip({ "q.py": new Uint8Array(limits.MAX_FILE_BYTES + 1) }), "limit of 2 MiB"],
  [
    "that hides a file's size",
    () => patched(zip({ "q.py": new Uint8Array(2 * limits.MAX_FILE_BYTES) }), "size", 10),
    "damaged",
  ],
  ["with a huge zip", () => patched(nested(2), "size", limits.MAX_INNER_ZIP_BYTES + 1), "limit of 1024 MiB"],
  ["that comes to too much", () => patched(nested(2), "size", limits.MAX_SWOLLEN_BYTES + 1), "limit of 256 MiB"],
  ["with too much Python", () => many(3, ".ipynb", new Uint8Array(11 * 2 ** 20)), "32 MiB or"],
  ["with too many modules", () => many(limits.MAX_STUDENT_FILES + 1, ".py", ""), "1,000 files"],
  ["nested too deeply", () => nested(limits.MAX_ZIP_DEPTH + 1), "limit of 8 zips"],
  ["with endless folders", () => zip({ [`${"a/".repeat(5000)}q.py`]: "" }), "limit of 64 folders"],
])("a zip %s is that student's problem alone", async (_, make, problem) => {
  expect(await summary(folder({ "ann.zip": make(), "bob.zip": nested(limits.MAX_ZIP_DEPTH) }))).toEqual({
    ann: expect.stringContaining(problem),
    bob: { "q.py": "print(1)" },
  });
});

test("a bomb that uses up the allowance costs no ordinary file of the class", async () => {
  const bomb = patched(nested(2), "size", limits.MAX_SWOLLEN_BYTES);
  const download = zip({ "ann.zip": bomb, "bob.zip": zip({ "q.py": "#".repeat(99_999) }), "cy.zip": nested(3) });
  expect(await summary(write("class.zip", download))).toEqual({
    ann: expect.stringContaining("damaged"),
    bob: expect.stringContaining("limit of 256 MiB"),
    cy: { "q.py": "print(1)" },
  });
});

test("a zip whose count of entries has wrapped loses nobody", async () => {
  const clutter = Array.from({ length: 0x10000 }, (_, n) => [`ann/.git/${n}`, ""]);
  const download = zip({ "ann/q.py": "a", ...Object.fromEntries(clutter), "bob/q.py": "b" }, { level: 0 });
  for (const back of [12, 14]) download.writeUInt16LE(2, download.length - back);
  expect(Object.keys(await summary(write("all.zip", zip({ "class.zip": download }, { level: 0 }))))).toEqual([
    "ann",
    "bob",
  ]);
});

test("whichever byte of a zip is wrong, its file comes whole or not at all", async () => {
  for (let at = 0; at < good().length; at++) {
    const bytes = good();
    bytes[at] ^= 0xff;
    const result = await oneHandIn(write("ann.zip", bytes));
    expect(Object.values(await texts(result))).toEqual((result.problem ?? result.doubt) ? [] : ["print(1)"]);
  }
});

test("data files go with a solution, but for a large one, and a bad zip beside it is a note", async () => {
  const video = new Uint8Array(limits.MAX_FILE_BYTES + 1);
  const result = await handIn({ "video.mp4": video, "old.zip": "", "q.py": sol("q"), "maps/a.txt": "map" });
  expect(await texts(result)).toEqual({ "q.py": "q", "maps/a.txt": "map" });
  expect(result.notes).toEqual([
    "Left out ann.zip/video.mp4, which is over the limit for data.",
    "Cannot read ann.zip/old.zip: it is damaged, cut short or not a zip.",
  ]);
});

test("no path leads out of the student's folder", async () => {
  const result = await handIn({
    "q.py": "q",
    "../q.py": "outside",
    "/etc/a.py": "a",
    "C:\\b.py": "b",
    "x\\..\\..\\c.py": "c",
    "d:e.py": "e",
  });
  const files = { "q.py": "q", "q (2).py": "outside", "etc/a.py": "a", "b.py": "b", "x/c.py": "c", "d_e.py": "e" };
  expect(await texts(result)).toEqual(files);
  expect(await texts(await oneHandIn(folder({ "pkg\\..\\..\\q.py": "q" })))).toEqual({ "pkg/q.py": "q" });
});

test("links on disk are not followed", async () => {
  folder({ "secret/q.py": "secret", "download/ann/a.py": sol("a") }, ".");
  symlinkSync(resolve("secret/q.py"), "download/ann/q.txt");
  symlinkSync(resolve("secret"), "download/bob");
  expect(await summary("download")).toEqual({
    ann: { "a.py": "a" },
    bob: "Cannot read bob: it is a link, and links are not followed.",
  });
});

test("names that are not UTF-8 are read as code page 437, in a zip and on disk", async () => {
  const bytes = Buffer.from(zip({ "M_ller/q.py": "q" }).toString("latin1").replaceAll("M_l", "M\x81l"), "latin1");
  expect(await summary(write("class.zip", bytes))).toEqual({ Müller: { "q.py": "q" } });
  if (process.platform !== "linux") return;
  writeFileSync(Buffer.from(`${folder({ "a.py": "" })}/Jos\x82.zip`, "latin1"), good());
  expect((await summary("download")).José).toEqual({ "q.py": "print(1)" });
  expect(Object.values(await summary({ each: "download/*.zip" }))).toContainEqual(
    expect.stringContaining("Cannot read"),
  );
});

test("a name that Python could not import is mended, and no file is lost for its name", async () => {
  const files = { "Quoridor.py.txt": "q", "a.PY": "a", "b (1).py": "1", "b (2).py": "2", "c.py": "c", "c.py.txt": "d" };
  const result = await handIn({ ...files, "._c.py": "" });
  const mended = { "Quoridor.py": "q", "a.py": "a", "b (1).py": "1", "b.py": "2", "c.py": "c", "c (2).py": "d" };
  expect(await texts(result)).toEqual(mended);
  expect(result.notes).toEqual([
    "Took Quoridor.py.txt as Quoridor.py.",
    "Took c.py.txt as c (2).py.",
    "Took b (2).py as b.py.",
    "Took a.PY as a.py.",
  ]);
});

test("a zip's files lie beside the loose ones, but two versions stay apart", async () => {
  const result = await handIn({
    "q.py": "q",
    "lib.zip": zip({ "q.py": "q", "pkg\\r.py": "r" }),
    "old.zip": zip({ "q.py": "old", "s.py": "s" }),
  });
  expect(await texts(result)).toEqual({ "q.py": "q", "pkg/r.py": "r", "old/q.py": "old", "old/s.py": "s" });
});

test("a file and a folder never share a path", async () => {
  expect(await texts(await handIn({ "q.py": "q", "q.py/r.py": "r" }))).toEqual({ "q.py": "q", "q (2).py/r.py": "r" });
});

test("one student's work may be a folder or a file, but must exist", async () => {
  folder({ "q.py": "q", "src/r.py": "r" }, "submission");
  expect(await texts(await oneHandIn("submission/"))).toEqual({ "q.py": "q", "src/r.py": "r" });
  expect(await texts(await oneHandIn("submission/q.py"))).toEqual({ "q.py": "q" });
  await expect(oneHandIn("nowhere")).rejects.toThrow("Cannot read nowhere: there is no such file or folder.");
});

test("a file that is named alone brings the modules that it imports and the data that it names, and nothing else", async () => {
  const own = {
    "q.py": "import os, rules\nfrom pkg.moves import *",
    "rules.py": 'open(f"map{n}.txt"), open("data/walls.txt"), print("No letters")',
    "data/walls.txt": "",
    "pkg/moves.py": "from . import (\n  util,\n)",
    "util.py": "",
    "map1.txt": "",
  };
  folder({ ...own, "roster.csv": "", "bob.py": sol("b"), "letters/a.txt": "" }, ".");
  expect(await texts(await oneHandIn("q.py"))).toEqual(own);
});
