import { chmodSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { licencesIn } from "./licences.mjs";
import { root } from "./run.mjs";

const shared = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20",
  // The engines stay outside, so that `gridplay/node` throws the very `GridplayError` that an app imports.
  external: ["gridplay/*", "#engines", "#check"],
  // A report is drawn by Preact's small renderer, so that the command needs no React.
  alias: { react: "preact/compat", "react-dom": "preact/compat", "react-dom/server": "preact-render-to-string" },
  logLevel: "error",
};

/** Writes the command and `gridplay/node` with their libraries inside, so that an app that wants a board installs none. */
export async function bundleCli() {
  const { metafile } = await build({
    ...shared,
    entryPoints: ["packages/cli/src/bin.ts", "packages/cli/src/index.ts"],
    outdir: "dist/cli/src",
    format: "esm",
    splitting: true,
    metafile: true,
    // Some of the libraries are CommonJS, and require Node's own modules.
    banner: {
      js: `import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);`,
    },
  });
  writeFileSync(join(root, "dist/cli/LICENSES.txt"), `${licencesIn(metafile)}\n`);
  chmodSync(join(root, "dist/cli/src/bin.js"), 0o755);
  cpSync(join(root, "packages/cli/python"), join(root, "dist/cli/python"), {
    recursive: true,
    filter: (path) => !path.includes("__pycache__"),
  });
}

export async function bundleCommonJsCli() {
  await build({
    ...shared,
    entryPoints: ["packages/cli/src/index.ts"],
    outdir: "dist/cjs/cli/src",
    format: "cjs",
    define: { "import.meta.url": "moduleUrl" },
    inject: ["scripts/node-globals.mjs"],
  });
}
