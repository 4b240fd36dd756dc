import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { getStorySortParameter } from "storybook/internal/csf-tools";
import { beforeAll, expect, test } from "vitest";
import { placeOf } from "../.storybook/manual/places.ts";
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

test("a label that is a function shows its default as a function, with the parameters that its type names", () => {
  const sections = under(REFERENCE, ".md").flatMap((path) => readPage(path).text.split(/^##+ /m));
  const labels = sections.flatMap((section) =>
    [...section.matchAll(/^\| `(\w+)` \| (.*?) \| .*?\((`\w+`\??: .*)\) => `string` \|$/gm)].flatMap(
      ([, key, cell, type]) => {
        // Each game words its own events, so `BoardLabels` has no default for them.
        if (!/^\w+Labels\n/.test(section) || (section.startsWith("BoardLabels") && key === "event")) return [];
        const shown = cell === "See below" ? section.split(`\n${key}: `)[1] : cell.replace(/^`+ ?/, "");
        const head = /^(?:function )?\((.*?)\) (?:=>|\{)/.exec(shown)?.[1];
        const names = head?.replace(/\{.*?\}|\[.*?\]/g, "").match(/\b[a-z]\w*/g) ?? [];
        const isRight = head !== undefined && names.every((name) => type.includes(`\`${name}\``));
        return { isRight, text: `${section.split("\n")[0]}.${key}: ${shown.split("\n")[0]} for ${type}` };
      },
    ),
  );
  expect(labels.length).toBeGreaterThan(150);
  expect(labels.flatMap(({ isRight, text }) => (isRight ? [] : text))).toEqual([]);
});

test("members stand in the order of the source", () => {
  const keys = sectionOf("gridplay/react", "SantaLabels").match(/(?<=^\| `)\w+/gm);
  expect(keys.slice(0, 4)).toEqual(["player", "grid", "help", "tip"]);
});

test("the first page has a link to every export, and names the props of every board", () => {
  const { text } = readPage(`${REFERENCE}/README.md`);
  expect(readPublicApi().flatMap(({ name }) => (text.includes(`[${name}](`) ? [] : name))).toEqual([]);
  expect(text).toContain("`onEnd`");
});

test("the sidebar has the guides in the order of the README's table", () => {
  const table = readPage("README.md").text.split("\n## Manual\n")[1].match(/^\|.*/gm).join("");
  const titles = table.match(/(?<=\]\().*?\.md/g).map((path) => placeOf(join(root, path)).title);
  const { order } = getStorySortParameter(readPage(".storybook/preview.ts").text);
  const guides = order[order.indexOf("Guides") + 1];
  const listed = guides.flatMap((names, at) =>
    Array.isArray(names) ? names.map((name) => `Guides/${guides[at - 1]}/${name}`) : [],
  );
  expect(listed).toEqual(titles.filter((title) => title.startsWith("Guides/")));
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
  ["gridplay/react", "SantaLabels", `| \`turn\` | \`\` (player) => \`\${player} to move\` \`\` |`],
  ["gridplay/react", "SantaLabels", "\nsquare: function ({ position, players,"],
  ["gridplay/react", "QuoridorLabels", '? "Horizontal" : "Vertical"'],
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
