import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/run.mjs";

const packages = join(root, "packages");
const LIST = join("engines", "src", "core", "contract", "error-codes.ts");
const read = (file) => readFileSync(join(packages, file), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, code]) => code);

const listed = found(read(LIST), /\| "([a-z-]+)"/g);
const source = readdirSync(packages, { recursive: true })
  .filter((file) => /^\w+.src.*\.tsx?$/.test(file) && !/test|generated/.test(file) && file !== LIST)
  .map(read)
  .join("\n");

test("`ErrorCode` has every code that the source gives, and no other", () => {
  const given = [
    /(?:new GridplayError|refuse)\(\s*"([a-z-]+)"/g,
    /\bensure\([^;]*?,\s+"([a-z-]+)",\s+(?:["'`]|[a-zA-Z]+\))/g,
    /"(bad-[a-z-]+)"/g,
  ].flatMap((pattern) => found(source, pattern));
  expect(given.filter((code) => !listed.includes(code))).toEqual([]);
  expect(listed.filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});
