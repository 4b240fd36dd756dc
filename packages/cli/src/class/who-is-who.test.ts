import { starterFiles } from "gridplay/check";
import { expect, test } from "vitest";
import { folder, handIns, marks, sol, summary, zip } from "../test-support/downloads.ts";
import { inEmptyFolder } from "../test-support/run.ts";

inEmptyFolder();

const STARTER = starterFiles("quoridor")["Quoridor.py"];
const UNCLEAR = expect.stringContaining("one student's or holds several");
const NO_PYTHON = expect.stringContaining("Handed in no Python");
const WHOSE = expect.stringContaining("cannot be told whose late/bob is");

/** `path=mark` is a solution, with `Q` for Quoridor.py. A path alone is some other file. */
function download(words) {
  const files = words.split(" ").map((word) => {
    const [path, mark] = word.replace(/Q(?==)/, "Quoridor.py").split("=");
    return [path, mark === "starter" ? STARTER : mark ? sol(mark) : "x = 1"];
  });
  return folder(Object.fromEntries(files));
}

test.each([
  ["sections of any name", "mon/ann/Q=a mon/bob/Q=b fri/cy/Q=c fri/di/Q=d", { ann: "a", bob: "b", cy: "c", di: "d" }],
  ["a section of one", "mon/ann/Q=a mon/bob/Q=b fri/cy/Q=c", { ann: "a", bob: "b", cy: "c" }],
  ["sections of files", "mon/ann.py=a mon/bob.py=b fri/cy.py=c", { ann: "a", bob: "b", cy: "c" }],
  [
    "sections with the same work",
    "mon/ann/Q=a mon/bob/Q=a fri/cy/Q=a fri/di/Q=a",
    { ann: "a", bob: "a", cy: "a", di: "a" },
  ],
  ["namesakes", "secA/ann/Q=a secB/ann/Q=b", { "ann (secA/ann)": "a", "ann (secB/ann)": "b" }],
  ["a late folder", "ann/proj/Q=a late/bob/Q=b late/cy.py=c", { ann: "a", bob: "b", cy: "c" }],
  ["a late second hand-in", "ann/Q=a bob/Q=b late/ann/Q=c", { ann: "a or c", bob: "b" }],
  ["a late hand-in beside sections", "secA/bob/Q=a secB/cy/Q=c late/bob/Q=b", { bob: "b or a", cy: "c" }],
  ["a late name that shows a section of one", "mon/bob/Q=a cy/Q=c late/bob/Q=b", { bob: "b or a", cy: "c" }],
  ["late work after none in a section", "secA/bob/notes.txt secB/cy/Q=c late/bob.py=b", { bob: "b", cy: "c" }],
  ["late in a section and beside it", "secA/ann/Q=a secA/late/bob/Q=b late/bob/Q=c", { ann: "a", bob: "c or b" }],
  [
    "a late hand-in that fits two sections",
    "secA/ann/Q=a secA/bob/Q=b secB/bob/Q=c late/bob/Q=d",
    { ann: "a", "bob (secA/bob)": WHOSE, "bob (secB/bob)": WHOSE, "bob (late/bob)": WHOSE },
  ],
  [
    "a late namesake whose section is told",
    "secA/bob/Q=a secB/bob/Q=b secB/late/bob/Q=c",
    { "bob (secA/bob)": "a", "bob (secB/bob, secB/late/bob)": "b or c" },
  ],
  ["Canvas's late second hand-in", "ann_1_2_Q=a bob_3_4_Q=b late/ann_1_9_q.py=c", { ann: "a or c", bob: "b" }],
  ["Canvas beside a late folder", "ann_1_2_Q=a bob_3_4_Q=b late/cy.py=c Q=starter", { ann: "a", bob: "b", cy: "c" }],
  ["a starter among the students", "Q=starter starter/Q=starter ann/Q=starter bob/Q=b", { ann: "", bob: "b" }],
  ["a starter beside the work", "ann/Q=starter ann/mine.py=a bob/Q=b", { ann: "a", bob: "b" }],
  ["a student's own versions", "ann/v1/Q=1 ann/final/Q=2 bob/Q=b", { ann: "2 or 1", bob: "b" }],
  ["versions that bear the student's name", "ann/ann.py=1 ann/ann_v2.py=2 bob/bob.py=b", { ann: "2 or 1", bob: "b" }],
  ["versions with odd names", "ann/Q=1 ann/red.py=2 ann/blue.py=3", { ann: UNCLEAR }],
  ["a second download of a loose file", "ann.py=1 ann(1).py=2 bob.py=b", { ann: "1 or 2", bob: "b" }],
  ["one solution among wrapped files", "x/ann.py=a x/bob.py brief.pdf", { ann: "a", bob: "" }],
  ["a document among folders", "ann/Q=a bob/Q=b bob.pdf week7.pdf cy/essay.pdf", { ann: "a", bob: "b", cy: NO_PYTHON }],
  ["documents among loose files", "ann.py=a bob.py=b cy.pdf misc.pdf", { ann: "a", bob: "b", cy: NO_PYTHON }],
  ["a student's copies", "ann/Q=a ann/backup/Q=a bob/Q=b", { ann: "a", bob: "b" }],
  ["a student named like a section", "Seck/heroes.py=a bob/Q=b", { Seck: "a", bob: "b" }],
  ["a folder that could be either", "ann/Q=a extra/bob/Q=b extra/cy/Q=b", { ann: "a", extra: UNCLEAR }],
  ["the same parts for all", "ann/red/Q=1 ann/blue/Q=2 bob/red/Q=3 bob/blue/Q=4", { ann: UNCLEAR, bob: UNCLEAR }],
  ["a repository with several names", "ann/.git/HEAD ann/red/Q=1 ann/blue/Q=2", { ann: UNCLEAR }],
  ["one name in Canvas's form for all", "ann/hw_3_1_Q=a bob/hw_3_1_Q=b", { ann: "a", bob: "b" }],
  ["Canvas's form among a student's files", "ann/Q=a ann/img_1_2_a.png ann/map_3_4_b.txt", { ann: "a" }],
  ["ids before the handout's name", "hw_3_1_Q=a hw_3_2_Q=b", { hw_3_1_Quoridor: "a", hw_3_2_Quoridor: "b" }],
  ["ids that are not Canvas's", "ann_3_1_Q=a bob_3_2_Q=b", { ann_3_1_Quoridor: "a", bob_3_2_Quoridor: "b" }],
])("%s", async (_, words, expected) => {
  expect(await marks(download(words))).toEqual(expected);
});

test("a zip beside the folder that it was unpacked to gives each student one row", async () => {
  const files = { "ann/Quoridor.py": sol("a"), "bob/Quoridor.py": sol("b") };
  folder(files, "download/hw3");
  expect(await marks(folder({ "hw3.zip": zip(files) }))).toEqual({ ann: "a", bob: "b" });
});

test("a download that is Canvas's but for one solution is refused with both readings", async () => {
  const refusal = /two ways.*Canvas's .* 2 files, such as ann_1_2_Quoridor.py, or a file for each student by cy.py/;
  await expect(marks(download("ann_1_2_Q=a bob_3_4_Q=b cy.py=c"))).rejects.toThrow(refusal);
});

test("a solution that is split into modules is one, and its other files are named", async () => {
  const files = { "game.py": sol("import rules"), "rules.py": sol("r"), "scrap.py": "def move_pawn(): ..." };
  folder(files, "download/ann");
  const [{ versions, notes }] = await handIns({ class: "download" });
  expect([versions, notes]).toEqual([
    ["game.py"],
    ["Not graded as a solution of its own: ann/rules.py, ann/scrap.py."],
  ]);
});

test("copies with different modules beside them are versions", async () => {
  const main = sol("import util");
  folder({ "v1/Quoridor.py": main, "v1/util.py": "1", "v2/Quoridor.py": main, "v2/util.py": "2" }, "download/ann");
  expect((await handIns({ class: "download" }))[0].versions).toEqual(["v1/Quoridor.py", "v2/Quoridor.py"]);
});

test.each([{ class: "download" }, { each: "download/*.py" }])(
  "with %j, a loose module goes with its one importer, and a shared one with nobody",
  async (sources) => {
    const [uses, shares] = [sol("import fences"), sol("import random")];
    folder({ "ann.py": uses, "fences.py": "f", "bob.py": shares, "cy.py": shares, "random.py": "", "roster.csv": "" });
    const doubt = expect.stringContaining("random.py, as other students do");
    expect(await summary(sources)).toEqual({
      ann: { "ann.py": "import fences", "fences.py": "f" },
      bob: doubt,
      cy: doubt,
    });
  },
);

test.each(["download/*/Quoridor.py", "download/*/*.py"])("--each %s takes all of a student's folder", async (each) => {
  folder({ "ann/Quoridor.py": sol("a"), "ann/util.py": "u", "ann/maps/a.txt": "m" });
  expect(Object.values(await summary({ each }))).toEqual([{ "Quoridor.py": "a", "util.py": "u", "maps/a.txt": "m" }]);
});

test("--each gives a row to a zip, to the untouched starter and to a section's file with no solution", async () => {
  folder({
    "ann/q.zip": zip({ "q.py": sol("a") }),
    "bob/Quoridor.py": STARTER,
    "mon/cy.py": sol("c"),
    "mon/di.py": "d",
  });
  expect(await marks({ each: "download/*/*" })).toEqual({
    "ann/q": "a",
    "bob/Quoridor": STARTER,
    "mon/cy": "c",
    "mon/di": "d",
  });
});

test("what was found, and what is nobody's, is told", async () => {
  const notes = [];
  await handIns({ class: download("handout.pdf grades.csv subs/ann/Q=a subs/ann/a.txt subs/bob.pdf") }, notes);
  expect(notes).toEqual([
    "Found 2 students and 3 files, of which 1 could be a solution.",
    "Taken for no student's work: grades.csv, handout.pdf.",
  ]);
});

test("--choose settles a row, and must name a student's file", async () => {
  const sources = { class: download("ann/Q=a ann/old.py=b cy/red/Q=c cy/blue/Q=d") };
  expect(await marks({ ...sources, choose: ["download/ann/old.py", "cy/red/Quoridor.py"] })).toEqual({
    ann: "b",
    cy: "c",
  });
  await expect(marks({ ...sources, choose: ["ann/lost.py"] })).rejects.toThrow("and not ann/lost.py");
  await expect(marks({ ...sources, choose: ["ann/old.py", "ann/Quoridor.py"] })).rejects.toThrow("one file of each");
});

test.each(["", "secA/"])("--choose tells a late file from the one in %sbob", async (section) => {
  const sources = { class: download(`${section}ann/Q=a ${section}bob/Q=b late/bob/Q=c`) };
  expect(await marks({ ...sources, choose: ["late/bob/Quoridor.py"] })).toEqual({ ann: "a", bob: "c" });
  expect(await marks({ ...sources, choose: [`${section}bob/Quoridor.py`] })).toEqual({ ann: "a", bob: "b" });
  await expect(marks({ ...sources, choose: [`late/${section}ann/Quoridor.py`] })).rejects.toThrow("and not late/");
});

test("a --choose that had nothing to choose from is told", async () => {
  const notes = [];
  await handIns({ class: download("ann/Q=a bob/Q=b bob/old.py=c"), choose: ["ann/Quoridor.py", "bob/old.py"] }, notes);
  expect(notes.filter((note) => note.startsWith("--choose"))).toEqual([
    "--choose changes nothing for ann/Quoridor.py, which is its student's only solution.",
  ]);
});

test("a section's papers are nobody's, and a student's lone document is theirs", async () => {
  const papers = ["Section A/attendance.txt", "Section A/Section A notes.pdf", "secB/Section B roster.pdf"];
  folder(Object.fromEntries(papers.map((path) => [path, ""])));
  folder({ "Section A/ann/Quoridor.py": sol("a") });
  const notes = [];
  const rows = await handIns({ class: download("secB/bob/Q=b secB/cy.pdf") }, notes);
  expect(rows.map(({ name }) => name)).toEqual(["ann", "bob", "cy"]);
  for (const path of papers) expect(notes[1]).toContain(path);
});
