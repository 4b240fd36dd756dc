import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import type { Indexer } from "storybook/internal/types";
import type { Plugin } from "vite";
import { blocksIn } from "../../scripts/manual.mjs";
import { placeOf } from "./places.ts";
import { render } from "./render.ts";

const PAGE = fileURLToPath(new URL("page.tsx", import.meta.url));

/** A fenced block as a module: its page, its line and its language, as in `boards.md.12.tsx`. */
const BLOCK = /^(.*\.md)\.(\d+)\.\w+$/;

const blocksOf = (page: string) => blocksIn(readFileSync(page, "utf8"));
const moduleOf = (page: string, block: { line: number; language: string }): string =>
  `${page}.${block.line}.${block.language}`;

/** Lists each Markdown file as one story. */
export const manualIndexer: Indexer = {
  test: /\.md$/,
  async createIndex(file) {
    const { id, title, name } = placeOf(file);
    return [{ type: "story", importPath: file, exportName: "Page", metaId: id, title, name }];
  },
};

async function storiesOf(page: string): Promise<string> {
  const { id, title, name } = placeOf(page);
  const { html, assets } = await render(page);
  const imports = [`import { pageStory, textAddress } from ${JSON.stringify(PAGE)};`];
  const imported = (what: string, from: string): string => {
    const local = `import${imports.length}`;
    imports.push(`import ${what} ${local} from ${JSON.stringify(from)};`);
    return local;
  };
  const addresses = assets.map((asset) =>
    "text" in asset ? `textAddress(${JSON.stringify(asset.text)})` : imported("", `${asset.picture}?url`),
  );
  const samples = blocksOf(page).flatMap((block) =>
    block.isLive ? `${block.line}: ${imported("* as", moduleOf(page, block))}` : [],
  );
  return `${imports.join("\n")}
export default ${JSON.stringify({ id, title })};
export const Page = pageStory(${JSON.stringify(name)}, ${JSON.stringify(html)}, [${addresses}], { ${samples} });`;
}

/** Loads a Markdown file as that story, and each of its live samples as a module. */
export const manualPlugin: Plugin = {
  name: "gridplay-manual",
  enforce: "pre",
  resolveId(source, importer = "") {
    if (BLOCK.test(source)) return source;
    const page = BLOCK.exec(importer)?.[1];
    if (!page || !source.startsWith("./")) return undefined;
    const named = blocksOf(page).findLast(({ file }) => file && posix.basename(file) === posix.basename(source));
    return named && moduleOf(page, named);
  },
  load(id) {
    if (id.endsWith(".md")) return storiesOf(id);
    const [, page, line] = BLOCK.exec(id) ?? [];
    if (!page) return undefined;
    this.addWatchFile(page);
    return blocksOf(page).find((block) => block.line === Number(line))?.source;
  },
};
