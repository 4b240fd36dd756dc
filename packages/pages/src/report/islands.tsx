import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fromUint8Array, toUint8Array } from "js-base64";
import type { ComponentProps, ElementType, ReactElement } from "react";
import { ClassTable } from "./ClassTable.tsx";
import { Faults } from "./Faults.tsx";

/** The parts that the page's script draws again, with `isLive`. The rest of a report stays as it was written. */
const ISLANDS = { ClassTable, Faults };

type Name = keyof typeof ISLANDS;

/** A part as it is written, with its props for the script. They are packed, since a class has a hundred files. */
export function Island<Of extends Name>(island: {
  name: Of;
  props: ComponentProps<(typeof ISLANDS)[Of]>;
}): ReactElement {
  const { name, props } = island;
  const Part: ElementType = ISLANDS[name];
  return (
    <div data-island={name} data-props={fromUint8Array(deflateSync(strToU8(JSON.stringify(props))))}>
      <Part {...props} />
    </div>
  );
}

/** What takes the place of a written part. */
export function livePart({ dataset: { island, props = "" } }: HTMLElement): ReactElement {
  const Part: ElementType = ISLANDS[island as Name];
  return <Part {...JSON.parse(strFromU8(inflateSync(toUint8Array(props))))} isLive />;
}
