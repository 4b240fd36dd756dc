import { ReflectionKind } from "typedoc";
import { casesOf, commentOf, inOrder, isLabels, propsOf } from "./model.mjs";

/** A longer default stands under the table of labels. */
const LONGEST_IN_CELL = 130;
const ABOUT_FUNCTIONS =
  "To replace a default that is a function, give a function. A string in its place is shown exactly as it is.";

export const code = (text) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);
const cell = (text) =>
  text
    .trim()
    .replace(/\s*\n\s*/g, " ")
    .replace(/(?<!\\)\|/g, "\\|");

/** A table, less any column that is empty. */
export function table(heads, rows) {
  if (rows.length === 0) return "";
  const isUsed = (_, column) => rows.some((row) => row[column]);
  return [heads, heads.map(() => "---"), ...rows]
    .map((row) => `| ${row.filter(isUsed).map(cell).join(" | ")} |`)
    .join("\n");
}

/** The Markdown under a name's heading: its comment, its type, and a table of its props, members or cases. */
export function describe(reflection, context, source) {
  const { partials, helpers } = context;
  if (reflection.isReference()) {
    const target = reflection.getTargetReflectionDeep();
    return `See [${code(target.name)}](${context.urlTo(target)}).`;
  }

  const words = (each) => (commentOf(each) ? partials.comment(commentOf(each), { showTags: true }) : "");
  const call = (signatures) => partials.functionType(signatures, { forceParameterType: true });
  const typeOf = (each) => {
    if (each.signatures) return call(each.signatures);
    return partials.someType(each.type ?? each.getSignature?.type ?? each.setSignature.parameters[0].type);
  };
  const nameOf = ({ name, flags }) => code(`${flags.isStatic ? "static " : ""}${name}${flags.isOptional ? "?" : ""}`);
  const members = (head, list) =>
    table(
      [head, "Type", "Description"],
      list.map((each) => [nameOf(each), typeOf(each), words(each)]),
    );

  function labels() {
    const long = [];
    const rows = inOrder(reflection.children).map((label) => {
      const text = source.defaultOf(label) ?? "";
      const isLong = !text.startsWith('"') && cell(text).length > LONGEST_IN_CELL;
      if (isLong) long.push(`${label.name}: ${text},`);
      const type = typeOf(label) === code("string") ? "" : typeOf(label);
      return [nameOf(label), isLong ? "See below" : text && code(text), `${words(label)} ${type}`];
    });
    const below = long.length > 0 && `\`\`\`ts\n${long.join("\n")}\n\`\`\``;
    return [ABOUT_FUNCTIONS, table(["Label", "Default", "Description"], rows), below];
  }

  function element() {
    const attribute = (each) => (source.attributeOf(each) ? code(source.attributeOf(each)) : "");
    const rows = reflection.children.map((each) => [nameOf(each), attribute(each), typeOf(each), words(each)]);
    return table(["Property", "Attribute", "Type", "Description"], rows);
  }

  function body() {
    const { name, children, typeParameters = [] } = reflection;
    const propNames = source.propNamesOf(reflection);
    if (propNames) {
      const dom = propNames.includes("onClick") ? "Any DOM prop, such as `id` or `onClick`, goes to its element." : "";
      return [members("Prop", propsOf(reflection, source)), dom];
    }
    const component = reflection.parent.children.find(
      (each) => `${each.name}Props` === name && source.propNamesOf(each),
    );
    if (component) return [`They are listed under [${code(component.name)}](${context.urlTo(component)}).`];
    if (children && isLabels(reflection)) return labels();
    if (name === "GridplayBoardElement") return [element()];
    const cases = casesOf(reflection, source);
    if (cases.some(({ summary }) => summary)) {
      const rows = cases.map(({ type, summary = [] }) => [partials.someType(type), helpers.getCommentParts(summary)]);
      return [table(["Value", "Meaning"], rows)];
    }
    const generics =
      typeParameters.length > 0 ? `\\<${typeParameters.map(({ name }) => code(name)).join(", ")}\\>` : "";
    // The members of our own bases are in the table already.
    const bases = (reflection.extendedTypes ?? []).filter(
      (base) => reflection.kindOf(ReflectionKind.Class) || !(base.typeArguments?.[0]?.reflection ?? base.reflection),
    );
    const extended = bases.length > 0 ? ` extends ${bases.map((base) => partials.someType(base)).join(", ")}` : "";
    const fields = children ?? reflection.type?.declaration?.children;
    if (fields)
      return [(generics || extended) && `> ${code(name)}${generics}${extended}`, members("Member", inOrder(fields))];
    if (reflection.signatures) return reflection.signatures.map((each) => `> ${code(name)}${call([each])}`);
    const sign = reflection.kindOf(ReflectionKind.TypeAlias) ? " =" : ":";
    const value = /^[\d"-]/.test(reflection.defaultValue) && reflection.type.type !== "literal";
    const type = reflection.type ? `${sign} ${typeOf(reflection)}` : extended;
    return [`> ${code(name)}${generics}${type}${value ? ` = ${code(reflection.defaultValue)}` : ""}`];
  }

  return [words(reflection), ...body()].filter(Boolean).join("\n\n");
}
