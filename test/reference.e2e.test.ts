import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { beforeAll, expect, test } from "vitest";
import { battleLabels } from "../packages/react/src/games/battle/labels.ts";
import { botcleanLabels } from "../packages/react/src/games/botclean/labels.ts";
import { gathererLabels } from "../packages/react/src/games/gatherer/labels.ts";
import { quoridorLabels } from "../packages/react/src/games/quoridor/labels.ts";
import { santaLabels } from "../packages/react/src/games/santa/labels.ts";
import { REFERENCE, readPage, under, writtenPages } from "../scripts/manual.mjs";
import { writeReference } from "../scripts/reference/write.mjs";
import { root } from "../scripts/run.mjs";
import { scratch } from "./package/consumer.mjs";
import { readPublicApi } from "./support/public-api.mjs";

beforeAll(() => void execFileSync(process.execPath, ["scripts/reference.mjs"], { cwd: root, stdio: "pipe" }));

const pageOf = (entry) => readPage(`${REFERENCE}/${entry.replace("gridplay/", "").replace("/", "-")}.md`).text;
const sectionOf = (entry, name) => pageOf(entry).split(`\n### ${name}\n`)[1]?.split("\n##")[0];
const withoutSamples = (text) => text.replace(/^```.*?^```/gms, "");

test("every export of the built package has a section, and a component's has each of its props", () => {
  const api = readPublicApi();
  const missing = api.flatMap(({ entry, name, props }) => {
    const section = sectionOf(entry, name);
    if (!section) return `${name} of ${entry}`;
    if (section.startsWith("\nSee ")) return [];
    return props
      .filter((prop) => !new RegExp(`^\\| \`${prop}\\??\` `, "m").test(section))
      .map((prop) => `${name}.${prop}`);
  });
  expect(api.flatMap(({ props }) => props).length).toBeGreaterThan(500);
  expect(missing).toEqual([]);
});

test("every error code has a row", () => {
  const codes = readPage("packages/engines/src/core/contract/error-codes.ts").text.match(/(?<=\| )"[a-z-]+"/g);
  expect(codes.length).toBeGreaterThan(50);
  expect(codes.filter((code) => !sectionOf("gridplay/engines", "ErrorCode").includes(`| \`${code}\` |`))).toEqual([]);
});

test.each([
  ["QuoridorLabels", quoridorLabels],
  ["SantaLabels", santaLabels],
  ["GathererLabels", gathererLabels],
  ["BattleLabels", battleLabels],
  ["BotCleanLabels", botcleanLabels],
])("%s has a row for each label, with the text that the board shows", (name, labels) => {
  const rows = Object.entries(labels).map(
    ([key, label]) => `| \`${key}\` | ${typeof label === "string" ? `\`${JSON.stringify(label)}\` |` : ""}`,
  );
  expect(rows.filter((row) => !sectionOf("gridplay/react", name).includes(row))).toEqual([]);
});

test("every CSS variable that the manual names is listed", () => {
  const named = writtenPages().flatMap(({ text }) => text.match(/--gridplay-[a-z][a-z\d-]*[a-z\d]/g) ?? []);
  expect(named.length).toBeGreaterThan(3);
  expect(named.filter((name) => !readPage(`${REFERENCE}/README.md`).text.includes(`| \`${name}\` |`))).toEqual([]);
});

test("a name, a prop, a label, an event and a code with no comment are each reported", async ({ onTestFinished }) => {
  const out = scratch();
  onTestFinished(() => rmSync(out, { recursive: true }));
  const folder = join(root, "test/support/uncommented");
  const files = new Map([["gridplay/react", join(folder, "entry.ts")]]);
  const reported = await writeReference({ files, tsconfig: join(folder, "tsconfig.json"), out });
  expect(reported.map((line) => line.replace(/^\S+ /, "")).sort()).toEqual([
    'ErrorCode "bare"',
    'GameEvent { type: "bare" }',
    "bareConstant",
    "bareLabel",
    "bareProp",
  ]);
});

test.each([
  ["gridplay/react", "SantaLabels", '| `turn` | `"{player} to move"` |'],
  ["gridplay/engines/santa", "SantaEvent", '`"santa-ride"`'],
  ["gridplay/element", "GridplayBoardElement", "| `followLink` | `follow-link` |"],
  ["gridplay/element", "GridplayEventDetails", "| `gridplay-end` |"],
])("%s: %s shows %s", (entry, name, text) => {
  expect(sectionOf(entry, name)).toContain(text);
});

function anchorsOf(path) {
  const slugger = new Slugger();
  const headings = withoutSamples(readPage(path).text).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) => slugger.slug(heading.replace(/\]\(.*?\)/g, "")));
}

test("every link in the manual, the reference and the changelog leads somewhere", () => {
  const pages = [...writtenPages(), ...[...under(REFERENCE, ".md"), "CHANGELOG.md"].map(readPage)];
  const anchors = new Map(pages.map(({ path }) => [join(path), anchorsOf(path)]));
  const broken = pages.flatMap(({ path, text }) =>
    [...withoutSamples(text).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(path), file) : join(path);
      const isFound = anchor ? anchors.get(target)?.includes(anchor) : file && existsSync(join(root, target));
      return isFound ? [] : `${path}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
