import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

/** The licence of the package in a folder, under its name. A package with none stops the build. */
export function licenceOf(folder) {
  const read = (file) => readFileSync(join(root, folder, file), "utf8").trim();
  const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
  return `${JSON.parse(read("package.json")).name}: ${read(file)}`;
}

/** The licences of all the packages that went into a bundle, by esbuild's account of it. */
export function licencesIn({ inputs }) {
  const folders = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set([...new Set(folders)].map(licenceOf))].sort().join("\n\n");
}
