import { readFileSync } from "node:fs";
import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { sheetFiles } from "../sheets.mjs";
import { code, table } from "./describe.mjs";

const INTRODUCTION = `# Reference

Each page lists what one entry of the package exports. It is made from the types and their comments.

To find a name, search this page with your browser's Find (Ctrl+F or ⌘F): [every export](#entries) is listed below, with a link.
The Storybook's own search finds only the titles of pages.

- A component's props stand under its name, as those of [\`QuoridorBoard\`](react.md#quoridorboard) do. Each game's parts have a page of their own.
- A board's labels, with their English defaults, stand under [Labels](react.md#labels).
- A game's events are on its engine's page, such as [\`QuoridorEvent\`](engines-quoridor.md#quoridorevent).
- [\`ErrorCode\`](engines.md#errorcode) has the code of each error and each refusal.
- The custom element has [attributes](element.md#gridplayboardelement) and [events](element.md#gridplayeventdetails).
- The [CSS variables](#css-variables) are below, and [Other types](types.md) has the types that no entry exports.`;

/** Each `--gridplay-*` variable that a sheet reads, with what it falls back on. */
function variablesIn(file) {
  const found = [];
  postcss.parse(readFileSync(file, "utf8")).walkDecls(({ value }) => {
    parseValue(value).walk((node) => {
      const name = node.value === "var" && /^--gridplay-(.*)/.exec(node.nodes[0].value)?.[1];
      if (!name) return;
      const fallback = parseValue
        .stringify(node.nodes.slice(2))
        .replace(/^var\(--gp-([\w-]+)\)$/, "var(--gridplay-$1)");
      // A default that is worked out, as each height is, would mislead.
      const isPlain = fallback && !fallback.includes("--gp-") && !name.endsWith("height");
      found.push({ name, file, defaults: isPlain ? [fallback] : [] });
    });
  });
  return found;
}

function cssVariables(source) {
  const usedBy = (file) => /src.(?:games|teaching).(\w+)/.exec(file)?.[1] ?? (/\bmap\b/.test(file) ? "maps" : "all");
  const rows = new Map();
  for (const { name, file, defaults } of [...source.colors(), ...sheetFiles().flatMap(variablesIn)]) {
    const key = `${usedBy(file)} ${name}`;
    if (!rows.has(key) && !rows.has(`all ${name}`)) {
      rows.set(key, [code(`--gridplay-${name}`), usedBy(file), defaults.map(code).join(", ")]);
    }
  }
  const sorted = [...rows.keys()].sort().map((key) => rows.get(key));
  return table(["Variable", "Boards", "Default, or the light and the dark one"], sorted);
}

export function indexPage(modules, entries, namesIn, source) {
  const links = entries.toSorted().map((entry) => {
    const module = modules[entries.indexOf(entry)];
    return `- **[${entry}](${module.name}.md):** ${namesIn(module)}`;
  });
  const props = modules.flatMap((module) => module.getChildByName("BoardProps")?.children ?? []);
  return [
    INTRODUCTION,
    "## Props of every board",
    `[\`BoardProps\`](react.md#boardprops) describes ${props
      .map(({ name }) => code(name))
      .sort()
      .join(", ")}.`,
    "## Entries",
    links.join("\n"),
    "## CSS variables",
    "[Theming](../embed/theming.md) says how to set them.",
    cssVariables(source),
  ].join("\n\n");
}
