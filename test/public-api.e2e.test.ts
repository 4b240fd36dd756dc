import { expect, test } from "vitest";
import { readPage, under } from "../scripts/manual.mjs";
import { readPublicApi } from "./support/public-api.mjs";

const api = readPublicApi();

// Each line is an entry, an export, and its props, options and members. To break one on purpose, delete it there and
// give the upgrade step in CHANGELOG.md.
test.each(under("test/api", "names.txt"))("every name that the manual had in %s is still there", (path) => {
  const lines = readPage(path).text.trim().split("\n");
  const lost = lines.flatMap((line) => {
    const [entry, name, ...members] = line.split(" ");
    const now = api.find((each) => each.entry === entry && each.name === name);
    if (!now) return `${name} of ${entry}`;
    return members.filter((member) => !now.members.includes(member)).map((member) => `${name}.${member} of ${entry}`);
  });
  expect(lines.length).toBeGreaterThan(100);
  expect(lost).toEqual([]);
});
