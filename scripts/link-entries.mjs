import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { entries } from "./entries.mjs";

function link(file, tree) {
  let code = readFileSync(file, "utf8");
  if (!/["'](gridplay\/|#)/.test(code)) return;
  // From the end, so that the places before it stay true. A parser finds them, since samples hold imports as text.
  const imports = ts.preProcessFile(code, true, true).importedFiles.toSorted((one, other) => other.pos - one.pos);
  for (const { fileName, pos } of imports.filter((found) => entries.has(found.fileName))) {
    const path = relative(dirname(file), join(tree, `${entries.get(fileName)}.js`)).replaceAll("\\", "/");
    const start = code.indexOf(fileName, pos);
    code = code.slice(0, start) + (path.startsWith(".") ? path : `./${path}`) + code.slice(start + fileName.length);
  }
  writeFileSync(file, code);
}

/**
 * Turns the imports between our packages into relative paths inside a built tree. So `#engines` and `#react` need no
 * place in the manifest, and a tool that knows neither `imports` nor `exports` can follow every import.
 */
export function linkEntries(tree) {
  for (const file of readdirSync(tree, { recursive: true }))
    if (/\.(js|d\.ts)$/.test(file)) link(join(tree, file), tree);
}
