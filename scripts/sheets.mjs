import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { transformSync } from "esbuild";
import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { root } from "./run.mjs";

/** The oldest browsers that the README names. */
const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

// It matches every element, and weighs as much as two type selectors.
const WEIGHT = ":not(x x)";

// A page's layers rank in the order in which they are first named, and Next names an app's before ours. So ours is part
// of `theme`, the lowest of Tailwind's: it is under the utilities whichever sheet comes first, and moves none of them.
const LAYER = "theme.gridplay";

/** Every `.css` file of the components, the custom element and the written pages. */
export function sheetFiles() {
  return ["packages/react/src", "packages/python/src", "packages/element/src", "packages/pages/src"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => file.endsWith(".css"))
      .map((file) => join(root, folder, file)),
  );
}

/** CSS without its `@container` and `@layer` blocks. */
function withoutNewRules(css) {
  const sheet = postcss.parse(css);
  sheet.walkAtRules(/^(container|layer)$/, (rule) => void rule.remove());
  return sheet.toString();
}

function addWeight(rule) {
  rule.selectors = rule.selectors.map((selector) => (selector.startsWith(":where(.gp") ? WEIGHT + selector : selector));
}

/**
 * Moves a rule on a component's own element into a cascade layer, since a rule outside all layers would beat a class
 * that is inside one. What stays outside sends each property back to the layers, and so still beats a plain reset.
 */
function moveToLayer(rule) {
  const properties = rule.nodes.filter(({ prop }) => prop && !prop.startsWith("--"));
  if (!isOneWhere(rule.selector) || properties.length === 0) return;
  const layered = rule.clone({ nodes: properties.map((property) => property.clone()) });
  for (const property of properties) property.value = "revert-layer";
  rule.before(postcss.atRule({ name: "layer", params: LAYER, nodes: [layered], raws: { between: "" } }));
}

function isOneWhere(selector) {
  const { nodes } = parseValue(selector.slice(1));
  return selector.startsWith(":where(.gp") && nodes.length === 1;
}

/** esbuild leaves a custom property's value as it is written. */
function minifyValue(declaration) {
  const value = parseValue(declaration.value.trimStart());
  value.walk((node) => {
    if (node.type === "div" && node.value === ",") node.after = "";
  });
  declaration.raws.between = ":";
  declaration.value = value.toString();
}

/**
 * A `.css` file as the `Sheet` that a component puts in the page. A selector that starts with `:where(.gp` gets a weight
 * between a reset's and a class's, so that neither depends on the order of the page's sheets.
 */
export function compileSheet(file) {
  const { code, warnings } = transformSync(readFileSync(file, "utf8"), {
    loader: "css",
    minify: true,
    target: BROWSERS,
    // jsdom, in which users test, does not read nested rules.
    supported: { nesting: false },
  });
  if (warnings.length > 0) throw new Error(`${file}, line ${warnings[0].location?.line}: ${warnings[0].text}`);
  const sheet = postcss.parse(code.trim());
  for (const rule of sheet.nodes.filter(({ type }) => type === "rule")) moveToLayer(rule);
  sheet.walkRules(addWeight);
  sheet.walkDecls(minifyValue);
  const css = sheet.toString();
  // Two releases in one page must not take each other's sheets for their own.
  const version = createHash("sha256").update(css).digest("hex").slice(0, 4);
  return { id: `gridplay-${basename(file, ".css")}-${version}`, css };
}

/**
 * An esbuild plugin. Jest 29's jsdom logs an error for each sheet with a rule that it does not know.
 * It lays nothing out, so it needs none of them.
 */
export const sheetsForJsdom = {
  name: "sheets-for-jsdom",
  setup({ onLoad }) {
    onLoad({ filter: /\.css\.generated\.ts$/ }, ({ path }) => {
      const { id, css } = compileSheet(path.replace(/\.generated\.ts$/, ""));
      const [forJsdom, whole] = [withoutNewRules(css), css].map((text) => JSON.stringify(text));
      const text =
        forJsdom === whole ? whole : `globalThis.navigator?.userAgent?.includes("jsdom") ? ${forJsdom} : ${whole}`;
      return { contents: `export default { id: "${id}", css: ${text} };` };
    });
  },
};
