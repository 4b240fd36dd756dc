const WIDTH = 60;

/** Source text to print as it is, among values that are printed as literals. */
export class Expression {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

function literal(value: unknown, indent: string): string {
  if (value instanceof Expression) return value.text;
  // A Playground's handlers only report to the Actions panel, and an app's nearest thing is its console.
  if (typeof value === "function") return "console.log";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);

  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => {
      const name = /^([a-z_]\w*|\d+)$/i.test(key) ? key : JSON.stringify(key);
      return isList ? literal(item, inner) : `${name}: ${literal(item, inner)}`;
    });
  const [open, close] = isList ? "[]" : "{}";
  const line = items.join(", ");
  if (line.length > WIDTH) return `${open}\n${items.map((item) => `${inner}${item},\n`).join("")}${indent}${close}`;
  return isList || !line ? `${open}${line}${close}` : `${open} ${line} ${close}`;
}

function attribute(name: string, value: unknown): string {
  if (value === true) return name;
  // A JSX string has no escapes, and reads `&` as the start of an entity.
  if (typeof value === "string" && /^[\w .-]*$/.test(value)) return `${name}="${value}"`;
  return `${name}={${literal(value, "      ")}}`;
}

/** A whole module that draws one of gridplay's components with these props. `imports` are its other import lines. */
export function jsxSource(component: string, props: object, imports: readonly string[]): string {
  return [
    ...imports,
    `import { ${component} } from "gridplay/react";`,
    "",
    "export default function Game() {",
    "  return (",
    `    <${component}`,
    ...Object.entries(props).flatMap(([name, value]) => (value === undefined ? [] : `      ${attribute(name, value)}`)),
    "    />",
    "  );",
    "}",
    "",
  ].join("\n");
}
