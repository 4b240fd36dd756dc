import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install, root, tsc } from "./run.mjs";

const dist = join(root, "dist");

// `npm pack` in a new clone gets here before anything is installed, so what needs a library is imported after this.
if (!existsSync(join(root, "node_modules/typescript-native"))) install();
rmSync(dist, { recursive: true, force: true });

const { generate } = await import("./generate.mjs");
const { bundleCli, bundleCommonJsCli } = await import("./bundle-cli.mjs");
const { bundleCommonJs } = await import("./bundle-commonjs.mjs");
const { bundleElement, bundleCommonJsElement, bundlePage } = await import("./bundle-element.mjs");
const { bundleFigure } = await import("./bundle-figure.mjs");
const { bundlePython } = await import("./bundle-python.mjs");
const { linkEntries } = await import("./link-entries.mjs");
const { pruneBuild } = await import("./prune-build.mjs");

generate();
tsc("-p", "tsconfig.build.json");
pruneBuild();
await Promise.all([
  bundleElement(),
  ...["exercise", "report"].map(bundlePage),
  bundlePython(),
  bundleCli(),
  bundleFigure(dist, "esm"),
]);
linkEntries(dist);

await bundleCommonJs();
await Promise.all([bundleCommonJsElement(), bundleCommonJsCli(), bundleFigure(join(dist, "cjs"), "cjs")]);
linkEntries(join(dist, "cjs"));

// The tarball carries the manual. Any other build, such as that of a git install, is spared the wait.
if (process.env.npm_command === "pack") await import("./reference.mjs");
