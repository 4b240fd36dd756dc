import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

export const REFERENCE = "docs/reference";

/** The files under a folder whose names end so, as paths from the root with forward slashes. */
export const under = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .flatMap((file) => (file.endsWith(ending) ? `${folder}/${file.replaceAll("\\", "/")}` : []))
    .sort();

export const readPage = (path) => ({ path, text: readFileSync(join(root, path), "utf8") });

/** The pages that people write: the README and the guides. */
export const writtenPages = () =>
  ["README.md", ...under("docs", ".md").filter((path) => !path.startsWith(REFERENCE))].map(readPage);

/**
 * Each fenced block of a page. After its language, a fence may say `live` and may name a file. Blocks that name the same
 * file are its parts, and the `source` of each is the file so far. A second default export starts the file anew.
 */
export function blocksIn(text) {
  const files = new Map();
  return [...text.matchAll(/^```(\S*)(.*)\n([\s\S]*?)^```/gm)].map(({ 1: language, 2: rest, 3: code, index }) => {
    const words = rest.split(" ");
    const file = words.find((word) => word.includes("."));
    const before = files.get(file) ?? "";
    const source = [before, code].every((part) => /^export default/m.test(part)) ? code : before + code;
    if (file) files.set(file, source);
    return {
      language,
      code,
      source,
      file,
      isLive: words.includes("live"),
      line: text.slice(0, index).split("\n").length,
    };
  });
}

/** The blocks of a page that are TypeScript or JavaScript. */
export const samplesIn = (text) => blocksIn(text).filter(({ language }) => /^[jt]sx?$/.test(language));
