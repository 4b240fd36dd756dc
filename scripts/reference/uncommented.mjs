import { casesOf, commentOf, isLabels, propsOf, signaturesOf } from "./model.mjs";

/** The labels that a component takes, whether or not an entry exports their type. */
function labelsOf(props) {
  const type = props.find(({ name }) => name === "labels")?.type;
  return (type?.typeArguments?.[0] ?? type)?.reflection?.children ?? [];
}

/** Each export, prop, option, label, event and error code that has no comment, with its file and line. */
export function findUncommented(exported, source) {
  const lines = exported.flatMap((reflection) => {
    if (reflection.isReference()) return [];
    const { name, children = [] } = reflection;
    const props = propsOf(reflection, source);
    const labels = isLabels(reflection) ? children : labelsOf(props);
    const named = [
      reflection,
      ...props,
      ...(/(Props|Options|EventDetails|Element)$/.test(name) ? children : []),
      ...labels.filter((label) => signaturesOf(label).length > 0 || !source.defaultOf(label)),
    ];
    const cases = /(Event|Code)$/.test(name) ? casesOf(reflection, source) : [];
    return [
      ...named.filter((each) => !commentOf(each)).map((each) => `${source.placeOf(each)} ${each.name}`),
      ...cases
        .filter(({ type, summary }) => !summary && type.type !== "reference")
        .map(({ type }) => `${source.placeOf(reflection)} ${name} ${type}`),
    ];
  });
  return [...new Set(lines)].sort();
}
