// Readings of TypeDoc's model, which the pages and the check for comments share.
import { ReflectionKind } from "typedoc";

export const signaturesOf = (reflection) => reflection.signatures ?? reflection.type?.declaration?.signatures ?? [];

export const commentOf = (reflection) =>
  [reflection, ...reflection.getAllSignatures(), ...signaturesOf(reflection)].find(({ comment }) => comment)?.comment;

export const isLabels = ({ name }) => name.endsWith("Labels");

/** A type's own members and then the inherited ones, each in the order of the source. */
export const inOrder = (members) => members.toSorted((one, other) => !!one.inheritedFrom - !!other.inheritedFrom);

/** The interfaces of props that a type is made of. */
function propsIn(type) {
  const target = type?.reflection;
  if (target?.children) return [target];
  const own = target?.kindOf(ReflectionKind.TypeAlias) && target.name.endsWith("Props");
  if (type?.declaration?.children) return [type.declaration];
  const parts = [own && target.type, type?.declaration?.signatures?.[0].parameters?.[0].type];
  return [...parts, ...(type?.types ?? type?.typeArguments ?? [])].flatMap((part) => (part ? propsIn(part) : []));
}

/** A component's props, the required ones first. DOM props are left out. */
export function propsOf(component, source) {
  const names = source.propNamesOf(component);
  if (!names) return [];
  const holders = propsIn(component.signatures?.[0].parameters[0].type ?? component.type);
  const props = holders.flatMap(({ children }) => inOrder(children)).filter(({ name }) => names.includes(name));
  return [...new Map(props.map((prop) => [prop.name, prop])).values()].sort(
    (one, other) => one.flags.isOptional - other.flags.isOptional,
  );
}

/** The members of a union, each with its comment as TypeDoc's parts. A union of codes inside it is opened. */
export function casesOf(alias, source) {
  if (alias.type?.type !== "union" || !alias.kindOf(ReflectionKind.TypeAlias)) return [];
  const notes = source.notesOf(alias);
  return alias.type.types.flatMap((type, index) => {
    if (type.reflection?.name.endsWith("Code")) return casesOf(type.reflection, source);
    const summary = notes[index] ? [{ kind: "text", text: notes[index] }] : alias.type.elementSummaries?.[index];
    return { type, summary: summary?.length ? summary : undefined };
  });
}
