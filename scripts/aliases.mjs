import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const { paths } = JSON.parse(readFileSync(join(root, "tsconfig.base.json"), "utf8")).compilerOptions;

/** Vite aliases from the public import names to the source, so that tests and stories read as users' code. */
export const aliases = Object.entries(paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name.replace("*", "(.+)")}$`),
  replacement: join(root, source.replace("*", "$1")),
}));
