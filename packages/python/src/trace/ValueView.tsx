import { Fragment, memo, type ReactElement, type ReactNode, useState } from "react";
import type { ValueId } from "#check";
import { counted } from "#engines";
import { bracketsOf, type Part, partsOf, textOf, typeOf, type Values, valueAt } from "./values.ts";

interface ValueProps {
  readonly values: Values;
  readonly id: ValueId;
  /** What it was a step ago, if it was there. */
  readonly before: ValueId | undefined;
}

interface PartListProps {
  readonly values: Values;
  readonly parts: readonly Part[];
  readonly earlier: readonly Part[];
  /** Whether they are the items of a list or a dictionary. */
  readonly areItems?: boolean;
}

const SHORT_TEXT = 36;
// A larger table, or a longer list of objects, would push the other variables out of sight.
const MOST_OPEN_CELLS = 400;
const MOST_OPEN_PARTS = 16;

const idOf = (parts: readonly Part[], label: string): ValueId | undefined =>
  parts.find((part) => part.label === label)?.id;

function Text({ values, id, before }: ValueProps): ReactNode {
  return id === before ? textOf(values, id) : <mark>{textOf(values, id)}</mark>;
}

/** What is inside is only drawn while it is open. A `details` could not begin on its name's line. */
function Fold(props: { summary: ReactNode; opensAtFirst: boolean; children: () => ReactNode }): ReactElement {
  const [isOpen, setIsOpen] = useState(props.opensAtFirst);
  return (
    <>
      <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {props.summary}
      </button>
      {isOpen && props.children()}
    </>
  );
}

const Row = memo(function Row({ values, id, before, label }: ValueProps & { label: string }): ReactElement {
  const earlier = partsOf(values, before);
  return (
    <tr>
      <th scope="row">{label}</th>
      {partsOf(values, id).map((cell, index) => (
        <td key={cell.label} data-is-blank={/^(False|None|0|''|\[\])$/.test(textOf(values, cell.id))}>
          <Text values={values} id={cell.id} before={earlier[index]?.id} />
        </td>
      ))}
    </tr>
  );
});

function Table({ values, parts, earlier }: PartListProps): ReactElement {
  const widest = parts
    .map(({ id }) => partsOf(values, id))
    .reduce((one, other) => (other.length > one.length ? other : one));
  return (
    <table>
      <thead>
        <tr>
          <td />
          {widest.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map(({ id, label }) => (
          <Row key={label} {...{ values, id, label }} before={idOf(earlier, label)} />
        ))}
      </tbody>
    </table>
  );
}

/** A list of lists is a table, a plain list is written out, and whatever else is long lists its parts. */
const ValueView = memo(function ValueView(props: ValueProps & { readonly isItem?: boolean }): ReactNode {
  const { values, id, before } = props;
  const value = valueAt(values, id);
  if (typeof value === "string") return <Text {...props} />;
  const [type, length, , keys] = value;
  const [parts, earlier] = [partsOf(values, id), partsOf(values, before)];
  const isTable = type === "list" && length > 0 && parts.every((part) => typeOf(values, part.id) === "list");
  const isShort = (part: ValueId): boolean => textOf(values, part, SHORT_TEXT).length <= SHORT_TEXT;
  if (!isTable && isShort(id)) return <Text {...props} />;
  if (!isTable && !keys && parts.every((part) => isShort(part.id))) {
    const [open, close] = bracketsOf(type, length);
    const items = parts.map(({ label, id: item }, index) => (
      <Fragment key={label}>
        {index > 0 && ", "}
        <Text values={values} id={item} before={idOf(earlier, label)} />
      </Fragment>
    ));
    return (
      <>
        {open}
        {items}
        {length > parts.length && `, … ${length} in all`}
        {close}
      </>
    );
  }
  const columns = partsOf(values, parts[0]?.id).length;
  const isObject = !!keys && type !== "dict";
  // Each of a team's members takes one line, until it is opened.
  const isMember = isObject && props.isItem;
  const size = isObject ? "" : ` of ${counted(length, isTable ? "list" : "item")}`;
  const cut = length > parts.length ? `, the first ${parts.length}` : "";
  const summary = isMember ? textOf(values, id, SHORT_TEXT / 2) : type + size + cut;
  const Inside = isTable ? Table : PartList;
  return (
    <Fold
      summary={id === before ? summary : <mark>{summary}</mark>}
      opensAtFirst={isTable ? length * columns <= MOST_OPEN_CELLS : !isMember && length <= MOST_OPEN_PARTS}
    >
      {() => <Inside {...{ values, parts, earlier }} areItems={!isObject} />}
    </Fold>
  );
});

/** Variables, or the parts of one, with those that differ from `earlier` marked. */
export function PartList({ values, parts, earlier, areItems }: PartListProps): ReactElement {
  // What fits on a line comes first, and `self`, which holds the whole game, last.
  const rankOf = ({ label, id }: Part): number =>
    label === "self" ? 2 : Number(!["", "tuple"].includes(typeOf(values, id)));
  return (
    <dl>
      {parts
        .toSorted((one, other) => rankOf(one) - rankOf(other))
        .map(({ label, id }) => (
          <div key={label} data-name={label}>
            <dt>{label}</dt>
            <dd>
              <ValueView values={values} id={id} before={idOf(earlier, label)} isItem={areItems} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
