import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { beforeAll, expect, test } from "vitest";
import { REFERENCE, readPage, under, writtenPages } from "../scripts/manual.mjs";
import { root } from "../scripts/run.mjs";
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
  expect(codes.filter((code) => !pageOf("gridplay/engines").concat(pageOf("types")).includes(`\`${code}\``))).toEqual(
    [],
  );
});

test.each([
  ["gridplay/react", "QuoridorLabels", '| `newGame` | `"New game"` |'],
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
