import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileSync } from "@mdx-js/mdx";
import { buildSync } from "esbuild";
import remarkGfm from "remark-gfm";
import { root } from "./run.mjs";
import { compileSheet, sheetFiles } from "./sheets.mjs";

function write(target, code) {
  const text = `// Written by scripts/generate.mjs.\n${code}\n`;
  // An unchanged file is left alone, so that a running Storybook does not reload.
  if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
}

/** Writes a module that exports `name`: the text of a bundle of `entry`. Both paths are under `packages`. */
function inlineBundle(entry, target, name, format = "iife") {
  const entryPoints = [join(root, "packages", entry)];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    target: "es2022",
    format,
    external: ["node:*"],
    write: false,
  });
  write(join(root, "packages", target), `export const ${name}: string = ${JSON.stringify(outputFiles[0].text)};`);
}

/** Workers are made from blobs: a library's `new Worker(new URL(...))` depends on its user's bundler. */
function inlineSearchWorker() {
  const quoridor = "engines/src/games/quoridor";
  inlineBundle(`${quoridor}/worker/index.ts`, `${quoridor}/search/worker-source.generated.ts`, "WORKER_SOURCE");
}

/** It needs the modules of `inlinePython`. */
function inlinePythonWorker() {
  inlineBundle("python/src/worker/index.ts", "python/src/runner/worker-source.generated.ts", "WORKER_SOURCE", "esm");
}

/** The process gets its code as an argument, so that it needs no right to read our files. */
function inlineEmbeddedChild() {
  const child = "cli/src/process/embedded-child";
  inlineBundle(`${child}.ts`, `${child}.generated.ts`, "CHILD_SOURCE", "esm");
}

/** Turns each `.css` file into a module, so that users import no stylesheet and need no loader for one. */
export function inlineSheets() {
  for (const file of sheetFiles())
    write(`${file}.generated.ts`, `export default ${JSON.stringify(compileSheet(file))};`);
}

/** Turns each folder in a package's `python` into an export. */
function inlineFolders(name) {
  const python = join(root, "packages", name, "python");
  const filesIn = (folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith(".py"))
      .map((file) => [file, readFileSync(join(folder, file), "utf8")]);
  const exports = readdirSync(python).map((folder) => {
    const files = JSON.stringify(Object.fromEntries(filesIn(join(python, folder))));
    return `export const ${folder.toUpperCase()}_FILES: Readonly<Record<string, string>> = ${files};`;
  });
  write(join(root, "packages", name, "src/python.generated.ts"), exports.join("\n"));
}

/** Turns our Python, and the handouts' examples, into modules, since a page has no disk. */
function inlinePython() {
  inlineFolders("check");
  inlineFolders("python");
  const { examples } = JSON.parse(readFileSync(join(root, "examples/handouts.json"), "utf8"));
  write(
    join(root, "packages/check/src/examples.generated.ts"),
    `export const EXAMPLES: unknown = ${JSON.stringify(examples)};`,
  );
}

/** Turns each exercise's `task.mdx` into a component. MDX writes no types, so a test renders each. */
function compileTasks() {
  const games = join(root, "packages/python/src/games");
  for (const file of readdirSync(games, { recursive: true }).filter((name) => name.endsWith(".mdx"))) {
    const path = join(games, file);
    const code = compileSync({ path, value: readFileSync(path) }, { remarkPlugins: [remarkGfm] });
    write(`${path}.generated.ts`, `// @ts-nocheck\n${code}`);
  }
}

/** Writes the git-ignored `*.generated.ts` files that the source imports. */
export function generate() {
  inlineSheets();
  inlinePython();
  compileTasks();
  inlineSearchWorker();
  inlinePythonWorker();
  inlineEmbeddedChild();
}
