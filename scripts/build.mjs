import { chmodSync, cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install, root, tsc } from "./run.mjs";

// `npm pack` in a new clone gets here before anything is installed.
if (!existsSync(join(root, "node_modules/typescript-native"))) install();
rmSync(join(root, "dist"), { recursive: true, force: true });

const { generate } = await import("./generate.mjs");
const { bundleElement } = await import("./bundle-element.mjs");
await generate();
tsc("-p", "tsconfig.build.json");
await bundleElement();
chmodSync(join(root, "dist/cli/src/bin.js"), 0o755);
cpSync(join(root, "packages/cli/python"), join(root, "dist/cli/python"), {
  recursive: true,
  filter: (path) => !path.includes("__pycache__"),
});
