import { join } from "node:path";
import ts from "typescript";
import { entries } from "../../scripts/entries.mjs";
import { root } from "../../scripts/run.mjs";

const dist = join(root, "dist").replaceAll("\\", "/");

const isOurs = ({ declarations = [] }) => declarations.some((node) => node.getSourceFile().fileName.startsWith(dist));

/** A component's props, less those of the DOM. */
function propsOf(checker, symbol) {
  const [props] = checker.getTypeOfSymbol(symbol).getCallSignatures()[0]?.parameters ?? [];
  const all = props ? checker.getTypeOfSymbol(props).getProperties() : [];
  return all.filter(isOurs).map(({ name }) => name);
}

/** The names that a program can write with an export: its members, and those of what it takes and gives. */
function membersOf(checker, symbol, isValue) {
  const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
  const reached = [...type.getCallSignatures(), ...type.getConstructSignatures()].flatMap((signature) => [
    ...signature.parameters.map((parameter) => checker.getTypeOfSymbol(parameter)),
    checker.getAwaitedType(signature.getReturnType()),
  ]);
  const members = [type, ...reached]
    .flatMap((each) => (each.isUnion() ? each.types : each))
    .flatMap((each) => checker.getPropertiesOfType(each).filter(isOurs));
  return [...new Set(members.map(({ name }) => name))].sort();
}

/** Every export of the built package. */
export function readPublicApi() {
  const files = [...entries]
    .filter(([entry]) => entry.startsWith("gridplay/"))
    .map(([entry, module]) => [entry, join(dist, `${module}.d.ts`)]);
  const options = { module: ts.ModuleKind.Preserve, moduleResolution: ts.ModuleResolutionKind.Bundler, types: [] };
  const program = ts.createProgram(
    files.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  return files.flatMap(([entry, file]) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map((exported) => {
      const { name } = exported;
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue = !!(symbol.flags & ts.SymbolFlags.Value);
      return {
        entry,
        name,
        members: membersOf(checker, symbol, isValue),
        props: isValue && /^[A-Z]/.test(name) ? propsOf(checker, symbol) : [],
      };
    }),
  );
}
