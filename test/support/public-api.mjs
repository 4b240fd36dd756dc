import { join } from "node:path";
import ts from "typescript";
import { entries } from "../../scripts/entries.mjs";
import { root } from "../../scripts/run.mjs";

const dist = join(root, "dist").replaceAll("\\", "/");

/** Every import name of the built package, with its declaration file. */
export function entryPoints() {
  return [...entries]
    .filter(([name]) => name.startsWith("gridplay/"))
    .map(([name, module]) => ({ name, file: join(root, "dist", `${module}.d.ts`) }));
}

const hasDoc = (node) => ts.getJSDocCommentsAndTags(node).length > 0;

/** For each entry point: its declarations without comments, the unexported types that they use, and what has no doc comment. */
export function readPublicApi() {
  const points = entryPoints();
  const options = { module: ts.ModuleKind.Preserve, moduleResolution: ts.ModuleResolutionKind.Bundler, types: [] };
  const program = ts.createProgram(
    points.map((entry) => entry.file),
    options,
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exportsOf = ({ file }) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const exported = new Set(points.flatMap(exportsOf).map(resolve));
  const isOursAndTopLevel = (node) =>
    node.getSourceFile().fileName.startsWith(dist) && (ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node));

  return points.map((entry) => {
    const names = new Map(exportsOf(entry).map((symbol) => [resolve(symbol), symbol.name]));
    const undocumented = [];
    const blocks = [];
    function collect(node) {
      const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      const used = symbol && resolve(symbol);
      if (used && !exported.has(used) && !names.has(used) && used.declarations?.some(isOursAndTopLevel))
        names.set(used, `(unexported) ${used.name}`);
      ts.forEachChild(node, collect);
    }
    for (const [symbol, name] of names) {
      const nodes = symbol.declarations;
      if (exported.has(symbol) && !nodes.some(hasDoc)) undocumented.push(name);
      for (const node of nodes) {
        collect(node);
        const members = /(Props|Options)$/.test(name) ? (node.members ?? []) : [];
        undocumented.push(
          ...members.filter((member) => !hasDoc(member)).map((member) => `${name}.${member.name?.text}`),
        );
        blocks.push(
          `// ${name}\n${printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^(export )?(declare )?/, "")}\n`,
        );
      }
    }
    return { name: entry.name, text: blocks.sort().join("\n"), undocumented };
  });
}
