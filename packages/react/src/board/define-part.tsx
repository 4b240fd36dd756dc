import {
  type Context,
  type ForwardRefExoticComponent,
  forwardRef,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
  type RefAttributes,
} from "react";
import { classNames } from "../styles/class-names.ts";
import { Style } from "../styles/Style.tsx";
import type { Sheet } from "../styles/sheet.ts";
import { useRootContext } from "./context.ts";

type DomProps<Props> = Omit<HTMLAttributes<HTMLDivElement>, keyof Props>;

/**
 * A part of a board: a `<div>` whose `data-part` is its name in lower case. It takes a `ref`, DOM props and children,
 * which it draws at its end. With nothing to show it takes no room. Outside its game's `Root` it throws.
 */
export type Part<Props = unknown> = ForwardRefExoticComponent<Props & DomProps<Props> & RefAttributes<HTMLDivElement>>;

/** What a part is rendered with. All but its own props and its children are for its element. */
export type PartProps<Props = unknown> = Props & DomProps<Props> & { readonly ref: Ref<HTMLDivElement> };

interface PartSetup<Value> {
  /** The context of the `Root` that it belongs in. */
  readonly context: Context<Value | null>;
  /** Such as `"Status"`. In lower case it is its `data-part`, and after `gp-` its class. */
  readonly name: string;
  /** A class for the rules of one game. */
  readonly className?: string;
  readonly sheets: readonly Sheet[];
}

/** Makes a part from a function that draws it. As with `forwardRef`, that function may use hooks. */
export function definePart<Value, Props = unknown>(
  { context, name, className, sheets }: PartSetup<Value>,
  render: (props: PartProps<Props>) => ReactElement,
): Part<Props> {
  const id = name.toLowerCase();
  // biome-ignore lint/correctness/noComponentHookFactories: each part calls this once, as its module loads
  const part = forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement>>(function Part(props, ref) {
    useRootContext(context, name);
    const own = { ref, "data-part": id, className: classNames("gp-part", `gp-${id}`, className, props.className) };
    return (
      <>
        {render({ ...(props as PartProps<Props>), ...own })}
        {sheets.map((sheet) => (
          <Style key={sheet.id} {...sheet} />
        ))}
      </>
    );
  });
  part.displayName = `${context.displayName}.${name}`;
  return part as Part<Props>;
}
