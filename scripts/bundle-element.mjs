import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { FOR_JSDOM } from "./bundle-commonjs.mjs";
import { licenceOf, licencesIn } from "./licences.mjs";
import { root } from "./run.mjs";

const shared = {
  absWorkingDir: root,
  tsconfig: join(root, "tsconfig.base.json"),
  bundle: true,
  minify: true,
  target: "es2022",
  define: { "process.env.NODE_ENV": '"production"' },
  logLevel: "error",
};

/** The script is copied into pages on its own, so it carries the licences of what is in it. */
function notices(renderer) {
  const parts = [".", `node_modules/${renderer}`, "node_modules/fflate", "node_modules/js-base64"].map(licenceOf);
  return `/*!\n${parts.join("\n\n")}\n*/`;
}

const optionsFor = (renderer) => ({
  ...shared,
  entryPoints: ["packages/element/src/index.ts"],
  alias: renderer === "preact" ? { react: "preact/compat", "react-dom": "preact/compat" } : {},
  banner: { js: notices(renderer) },
});

/**
 * Writes `<gridplay-board>` as two self-contained files: gridplay.js, a classic script, which a `file:` page can load,
 * and gridplay.mjs. `renderer` is "preact", or "react" for the larger build that a test compares it with.
 */
export async function bundleElement({ folder = join(root, "dist/element"), renderer = "preact" } = {}) {
  const options = optionsFor(renderer);
  await Promise.all([
    build({ ...options, format: "iife", outfile: join(folder, "gridplay.js") }),
    build({ ...options, format: "esm", outfile: join(folder, "gridplay.mjs") }),
  ]);
}

/** Writes the script of a page that the command makes: `exercise` or `report`. */
export async function bundlePage(name) {
  const { outputFiles, metafile } = await build({
    ...optionsFor("preact"),
    entryPoints: [`packages/pages/src/${name}/script.tsx`],
    banner: {},
    metafile: true,
    write: false,
  });
  const licences = `/*!\n${licenceOf(".")}\n\n${licencesIn(metafile)}\n*/\n`;
  writeFileSync(join(root, `dist/pages/${name}.js`), licences + outputFiles[0].text);
}

export async function bundleCommonJsElement() {
  const outfile = join(root, "dist/cjs/element/src/index.js");
  await build({ ...optionsFor("preact"), format: "cjs", outfile, external: ["node:*"], ...FOR_JSDOM });
}
