import { expect, test } from "vitest";
import { readPage, writtenPages } from "../scripts/manual.mjs";

const pages = writtenPages();

test("the README leads to every page", () => {
  const readme = readPage("README.md").text;
  expect(pages.flatMap(({ path }) => (path === "README.md" || readme.includes(`](${path})`) ? [] : path))).toEqual([]);
});

test("the tarball in the manual has the package's version", () => {
  const names = pages.flatMap(({ text }) => text.match(/gridplay-[\d.]+\.tgz/g) ?? []);
  expect([...new Set(names)]).toEqual([`gridplay-${JSON.parse(readPage("package.json").text).version}.tgz`]);
});

test("the manual is at most 24,000 words, with its samples and tables", () => {
  expect(pages.flatMap(({ text }) => text.match(/\S+/g)).length).toBeLessThanOrEqual(24_000);
});
