import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readPage, samplesIn, under, writtenPages } from "../scripts/manual.mjs";
import { root } from "../scripts/run.mjs";

// Inside the package, so that `gridplay/...` resolves through its own exports, as it does for a user.
const folder = join(root, ".doc-samples");

const OPTIONS = {
  noEmit: true,
  target: "ES2023",
  module: "preserve",
  jsx: "react-jsx",
  skipLibCheck: true,
  allowJs: true,
  // A sample may import a file that lies beside its page.
  rootDirs: [".", ".."],
  allowImportingTsExtensions: true,
  types: ["node", "vite/client"],
};

/** Writes each sample as a file. One that names a file is also written by that name, for the others to import. */
function writeSamples(pages) {
  return pages.flatMap(({ path, text }) =>
    samplesIn(text).map(({ language, source, file, line }) => {
      const own = `${path}-${line}.${language}`;
      const named = file && join(dirname(path), file);
      for (const each of named ? [named, join(dirname(named), own.replaceAll("/", "-"))] : [own]) {
        mkdirSync(dirname(join(folder, each)), { recursive: true });
        writeFileSync(join(folder, each), `${source}\nexport {};\n`);
      }
      return language;
    }),
  );
}

function compile(include, options) {
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ include, compilerOptions: { ...OPTIONS, ...options } }),
  );
  const tsc = join(root, "node_modules/typescript-native/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", folder, "--pretty", "false"], {
    encoding: "utf8",
  });
  return { stdout, status };
}

test.for([
  ["the manual", writtenPages()],
  ["the manual of each release", under("test/api", "samples.md").map(readPage)],
])("every sample in %s compiles against the built package", ([, pages], { onTestFinished }) => {
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const languages = writeSamples(pages);
  expect(languages.length).toBeGreaterThan(20);
  expect(compile(["**/*.ts", "**/*.tsx"], { strict: true })).toEqual({ stdout: "", status: 0 });
  if (!languages.some((language) => language.startsWith("js"))) return;
  // Two samples show gridplay beside a package that is too large to install for them.
  writeFileSync(join(folder, "others.d.ts"), 'declare module "sharp";\ndeclare module "@playwright/test";\n');
  const scripts = ["others.d.ts", "**/*.js", "**/*.jsx", "**/*.mjs", "**/*.cjs"];
  expect(compile(scripts, { strict: false, checkJs: true })).toEqual({ stdout: "", status: 0 });
});

test("every live sample exports one component", () => {
  const others = writtenPages().flatMap(({ path, text }) =>
    samplesIn(text)
      .filter(
        ({ isLive, source }) =>
          isLive && source.match(/^export (default )?(function|const) [A-Z][a-z]/gm)?.length !== 1,
      )
      .map(({ line }) => `${path}:${line}`),
  );
  expect(others).toEqual([]);
});
