import { relative } from "node:path";
import { Converter, ReflectionKind, TypeScript as ts } from "typedoc";
import { root } from "../run.mjs";

const descendants = (node) => {
  const found = [node];
  ts.forEachChild(node, (child) => void found.push(...descendants(child)));
  return found;
};

const printer = ts.createPrinter({ removeComments: true });

/** A function or a method as an arrow function, or as a `function` if it reads `this`, with no types in its head. */
function functionText(node) {
  const parameters = node.parameters.filter(({ name }) => name.getText() !== "this").map(({ name }) => name.getText());
  const body = printer.printNode(ts.EmitHint.Unspecified, node.body, node.getSourceFile());
  const readsThis = descendants(node.body).some(({ kind }) => kind === ts.SyntaxKind.ThisKeyword);
  return readsThis ? `function (${parameters.join(", ")}) ${body}` : `(${parameters.join(", ")}) => ${body}`;
}

/** What the reference needs of the source and TypeDoc's model does not hold. */
export class Source {
  #symbols = new Map();
  #checker;
  /** Each property of an object in a file's top-level constant, with that constant. */
  #properties;

  constructor(converter) {
    converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
      this.#symbols.set(reflection, context.getSymbolFromReflection(reflection));
    });
    converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ programs: [program] }) => {
      this.#checker = program.getTypeChecker();
      this.#properties = program
        .getSourceFiles()
        .flatMap((file) => (file.isDeclarationFile ? [] : file.statements))
        .flatMap((statement) => statement.declarationList?.declarations ?? [])
        .flatMap((constant) =>
          descendants(constant)
            .filter((node) => node.name && node.parent && ts.isObjectLiteralExpression(node.parent))
            .map((node) => ({ constant, node })),
        );
    });
  }

  #declarationOf(reflection) {
    return this.#symbols.get(reflection)?.declarations?.[0];
  }

  #propertiesOf(pattern) {
    return this.#properties.filter(({ constant }) => pattern.test(constant.name.getText()));
  }

  placeOf(reflection) {
    const node = this.#declarationOf(reflection);
    const file = node.getSourceFile();
    return `${relative(root, file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
  }

  /** The names of a component's props, or undefined if this is no component. */
  propNamesOf(reflection) {
    if (!reflection.kindOf(ReflectionKind.Variable | ReflectionKind.Function) || !/^[A-Z]/.test(reflection.name))
      return;
    const [props] =
      this.#checker.getTypeOfSymbol(this.#symbols.get(reflection)).getCallSignatures()[0]?.parameters ?? [];
    if (!props) return;
    const type = this.#checker.getTypeOfSymbol(props);
    return (type.isUnion() ? type.types : [type]).flatMap((each) => each.getProperties().map(({ name }) => name));
  }

  /** The `//` comment after each member of a union. */
  notesOf(reflection) {
    const { type } = this.#declarationOf(reflection);
    const { text } = type.getSourceFile();
    return (type.types ?? []).map(({ end }) => /^;? *\/\/ (.*)/.exec(text.slice(end))?.[1]);
  }

  /** The property that gives an object's member its value, which may be in a constant that is spread into it. */
  #propertyIn(object, name) {
    for (const property of object?.properties?.toReversed() ?? []) {
      if (property.name?.getText() === name) return property;
      const symbol = ts.isSpreadAssignment(property) && this.#checker.getSymbolAtLocation(property.expression);
      const spread = symbol && (symbol.flags & ts.SymbolFlags.Alias ? this.#checker.getAliasedSymbol(symbol) : symbol);
      const found = spread && this.#propertyIn(spread.valueDeclaration?.initializer, name);
      if (found) return found;
    }
  }

  /** The source of a label's default, if it has one, from the constant that has its interface as type, or else its base. */
  defaultOf(label) {
    const constants = this.#propertiesOf(/labels$/i).map(({ constant }) => constant);
    const [node] = [label.parent.name, this.#declarationOf(label)?.parent.name?.text].flatMap((name) => {
      const typed = constants.find(({ type }) => name && type?.getText().match(/\w+Labels/)?.[0] === name);
      return this.#propertyIn(typed?.initializer, label.name) ?? [];
    });
    if (!node) return;
    const value = node.body ? node : (node.initializer ?? node.name);
    const type = this.#checker.getTypeAtLocation(value);
    if (type.isStringLiteral()) return JSON.stringify(type.value);
    const written = value.body ? value : type.symbol?.valueDeclaration;
    return written?.body ? functionText(written) : value.getText();
  }

  /** The attribute of the custom element that sets this property. */
  attributeOf({ name }) {
    return this.#propertiesOf(/^ATTRIBUTES$/).find(({ node }) => node.name.getText() === name)?.node.initializer.text;
  }

  /** Each colour that a page can set, with its file and its light and dark defaults. */
  colors() {
    return this.#properties.flatMap(({ constant, node }) => {
      const value = node.initializer;
      if (!value || !(ts.isArrayLiteralExpression(value) || ts.isCallExpression(value))) return [];
      const isShades = this.#checker.getContextualType(value)?.aliasSymbol?.name === "Shades";
      if (!isShades && !constant.name.getText().endsWith("SHADES")) return [];
      const [light, dark] = (value.elements ?? value.arguments).map(({ text }) => text);
      const defaults = dark ? [light, dark] : [`var(--gridplay-${light})`];
      return { name: node.name.text, file: node.getSourceFile().fileName, defaults };
    });
  }
}
