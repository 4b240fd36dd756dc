import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";

const folder = join(root, "packages/engines/src/quoridor");

/**
 * Bundles Quoridor's search worker into a string, from which the bot makes a blob worker.
 * A library's `new Worker(new URL(...))` depends on its user's bundler; a blob works with all of them.
 */
export async function inlineWorker() {
  const { outputFiles } = await build({
    entryPoints: [join(folder, "worker/index.ts")],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  const target = join(folder, "opponent/worker-source.generated.ts");
  const text = `// Written by scripts/inline-worker.mjs.\nexport const WORKER_SOURCE: string = ${JSON.stringify(outputFiles[0].text)};\n`;
  // An unchanged file is left alone, so that a running Storybook does not reload.
  if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
}
