import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const { paths } = JSON.parse(readFileSync(join(root, "tsconfig.base.json"), "utf8")).compilerOptions;

const foldersIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** Each name by which a package is imported, with its module's path under `packages` or `dist`, less the extension. */
export const entries = new Map(
  Object.entries(paths).flatMap(([name, [source]]) => {
    const module = /^\.\/packages\/(.*)\.ts$/.exec(source)?.[1];
    if (!module) return [];
    const games = name.includes("*") ? foldersIn(source.split("*")[0]) : [""];
    return games.map((game) => [name.replace("*", game), module.replace("*", game)]);
  }),
);
