import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";
import { compileSheet, sheetFiles } from "./sheets.mjs";

const engines = join(root, "packages/engines/src");

function write(target, code) {
  const text = `// Written by scripts/generate.mjs.\n${code}\n`;
  // An unchanged file is left alone, so that a running Storybook does not reload.
  if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
}

/** Every folder with a kit.ts is a game, so that a new one needs no entry in a list. */
function listKits() {
  const games = readdirSync(engines).filter(
    (folder) => folder !== "core" && existsSync(join(engines, folder, "kit.ts")),
  );
  write(
    join(engines, "kits.generated.ts"),
    games
      .sort()
      .map((game) => `export { ${game}Kit } from "./${game}/kit.ts";`)
      .join("\n"),
  );
}

/**
 * Bundles Quoridor's search worker into a string, from which the bot makes a blob worker.
 * A library's `new Worker(new URL(...))` depends on its user's bundler; a blob works with all of them.
 */
async function inlineWorker() {
  const { outputFiles } = await build({
    entryPoints: [join(engines, "quoridor/worker/index.ts")],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  write(
    join(engines, "quoridor/opponent/worker-source.generated.ts"),
    `export const WORKER_SOURCE: string = ${JSON.stringify(outputFiles[0].text)};`,
  );
}

/** Turns each `.css` file into a module, so that users import no stylesheet and need no loader for one. */
export function inlineSheets() {
  for (const file of sheetFiles())
    write(`${file}.generated.ts`, `export default ${JSON.stringify(compileSheet(file))};`);
}

/** Writes the git-ignored `*.generated.ts` files that the source imports. */
export async function generate() {
  listKits();
  inlineSheets();
  await inlineWorker();
}
