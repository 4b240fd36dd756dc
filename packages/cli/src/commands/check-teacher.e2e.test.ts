import { readdirSync } from "node:fs";
import { rulesOf } from "gridplay/check";
import { expect, test } from "vitest";
import { zip } from "../test-support/downloads.ts";
import { gridplay, inEmptyFolder, read, solution, write } from "../test-support/run.ts";

inEmptyFolder();

const QUORIDOR = solution("Quoridor.py");
const HEROES = solution("mission06.py");
const SLIPPED = solution("mission06.py", ["<= self.get_max_health()", "< self.get_max_health()"]);
const rowsOf = (entries) => entries.map(({ name, score }) => [name, score]);

test("renamed and zipped files get their rows with --class, and a warning with --each", async () => {
  write("subs/submission_1/Quoridor.py", QUORIDOR);
  write("subs/submission_2/Quorridor.py", QUORIDOR);
  write("subs/submission_3/Quoridor.zip", zip({ "project/Quoridor.py": QUORIDOR }));
  const { json } = await gridplay("check quoridor --class subs -n 1 --timeout 30 --json");
  expect(rowsOf(json)).toEqual([1, 2, 3].map((number) => [`submission_${number}`, 100]));
  expect(json[1].notes).toEqual(["Quorridor.py was graded in place of Quoridor.py."]);
  const { stderr } = await gridplay("check battle --each subs/*/Quoridor.py");
  expect(stderr).toMatch(/nothing in subs.submission_2 matches.*\n.*nothing in subs.submission_3 matches/);
});

test("a flat Canvas zip gives every student a row, with a column for each rule", async () => {
  const download = {
    "ann_11_21_rules.py": HEROES,
    "ann_11_22_mission06.py": "from rules import *",
    "bob_LATE_12_23_mission06-1.py": SLIPPED,
    "cy_13_24_essay.pdf": "%PDF",
  };
  const { code, stdout } = await gridplay(
    `check battle --class ${write("all.zip", zip(download))} -j 1 --timeout 30 --csv grades.csv`,
  );
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(
      /^ann +passed +100 of 100\nbob +failed +97\.3\d of 100 +Broken rule: get_strength is doubled at exactly half.*\ncy +failed +0 of 100 .*essay\.pdf/,
    ),
  ]);
  const [header, ann] = read("grades.csv").slice(1).split("\r\n");
  const ids = rulesOf("battle").flatMap(({ id, on }) => (on ? id : []));
  expect(header).toBe(
    `name,file,result,partsPassed,partsFailed,extraCredit,faults,notes,score,maxScore,extraScore,${ids},id`,
  );
  expect(ann.split(",").slice(-ids.length - 4, -ids.length)).toEqual(["100", "100", "0", "2.63"]);
});

test("--each takes a path with brackets", async () => {
  write("HW3 (1)/a/mission06.py", HEROES);
  const { json } = await gridplay("check battle --timeout 30 --json --each", { rest: ["HW3 (1)/*/mission06.py"] });
  expect(rowsOf(json)).toEqual([["a", 100]]);
});

test("the listed rubric can be edited and given back", async () => {
  const rubric = JSON.parse((await gridplay("check battle --list-rules")).stdout);
  rubric.maxScore = null;
  rubric.rules["berserker-half"].points = 2;
  write("rubric.json", `\ufeff${JSON.stringify(rubric, null, "\t").replaceAll("\n", "\r\n")}`);
  const { json } = await gridplay(`check battle ${write("a.py", SLIPPED)} --rubric rubric.json --timeout 30 --json`);
  expect([json.score, json.maxScore]).toEqual([18.5, 20.5]);
});

test.each([
  ['{ "rules": { "jump": 1, }, }', undefined],
  ["rules:\n  jump: 1", undefined],
  ['{ "rules": {\n"jump": 1\n"turn": 2 } }', "Line 2"],
  ['{ "rules": { "jump": 1,\n"jump": 2 } }', "Line 2"],
  ['{ "rules": { "jupm": 1 } }', '"jupm", which is no rule'],
  ["rules: *all", "not valid JSON or YAML"],
  ["", "It is empty"],
])("the rubric %j is read, or refused with %j", async (text, words) => {
  const { code, json } = await gridplay(`check quoridor --list-rules --rubric ${write("r.json", text)} --json`);
  if (words)
    expect([code, json.error]).toMatchObject([2, { code: "bad-rubric", message: expect.stringContaining(words) }]);
  else expect([code, json.rules.jump.points]).toEqual([0, 1]);
});

test("a name cannot choose where a student's page goes, and a class needs {name} for Gradescope", async () => {
  write("export/submission_1/mission06.py", HEROES);
  write("export/submission_metadata.yml", "submission_1:\n  :submitters:\n  - :name: ../../Ann\n");
  write("out/.keep", "");
  await gridplay(
    "check battle --class export --timeout 30 --html out/all.html --html out/{name}.html --gradescope out/{name}.json",
  );
  expect(readdirSync("out").sort()).toEqual(["-.-..-Ann.html", "-.-..-Ann.json", ".keep", "all.html"]);
  expect((await gridplay("check battle --class export --gradescope results.json")).stderr).toContain("put {name}");
});

test("starter writes a student's files, and never over their work", async () => {
  const { json } = await gridplay("starter santa --out week/7 --json");
  expect([json.files.length, readdirSync("week/7")]).toEqual([
    4,
    ["board1.txt", "board2.txt", "board3.txt", "santaclaus.py"],
  ]);
  write("mine/engine.py", "mine");
  const { code, stderr } = await gridplay("starter battle --out mine");
  expect([code, readdirSync("mine"), read("mine/engine.py")]).toEqual([2, ["engine.py"], "mine"]);
  expect(stderr).toContain("--force");
});

test("the judge suggests that row and column are swapped", async () => {
  const bot = `col, row = map(int, input().split())
grid = [input() for _ in range(5)]
r, c = next((r, c) for r in range(5) for c in range(5) if grid[r][c] == 'd')
print('LEFT' if c < col else 'RIGHT' if c > col else 'UP' if r < row else 'DOWN' if r > row else 'CLEAN')`;
  const { stdout } = await gridplay(
    `judge botclean -n 1 -o variant=classic --timeout 30 -- python3 ${write("bot.py", bot)}`,
  );
  expect(stdout).toContain("Row and column may be swapped");
});
