import type { Args, Decorator, StoryContext } from "@storybook/react-vite";
import type { Engine } from "gridplay/engines";
import { createElement, type FunctionComponent, type ReactElement } from "react";
import { emitTransformCode } from "storybook/preview-api";
import { jsxSource } from "./jsx-source.ts";
import { sampleRecord } from "./sample-record.ts";
import type { SeatChoices } from "./seat-choices.ts";

/** A component reads these once, so a new value needs a new component. */
const INITIAL_PROPS = ["autoPlay", "defaultStep", "defaultFilter", "defaultValue"];

interface Subject<Options, State, Action, Event> {
  /** The name under which `gridplay/react` exports the story's component. */
  readonly name: string;
  readonly engine?: Engine<Options, State, Action, Event>;
  readonly seats?: SeatChoices;
}

interface Playground {
  readonly decorators: Decorator[];
  readonly parameters: object;
  render(args: Args, context: { readonly component?: unknown }): ReactElement;
}

/** Storybook refreshes the code only when its own print of the props changes, and it prints all bots alike. */
const withFreshCode: Decorator = (story, context) => {
  emitTransformCode(context.id, context);
  return story();
};

/** What makes a story a Playground: every control takes effect, and its code is a module to paste. */
export function playground<Options, State, Action, Event>({
  name,
  engine,
  seats,
}: Subject<Options, State, Action, Event>): Playground {
  /** `defaultStep` is a place in a record, so it brings one, which then holds the options and the seed. */
  function withRecord(args: Args): Args {
    const { options, seed, ...others } = args;
    const record = engine && args.defaultStep !== undefined && sampleRecord(engine, { options, seed });
    return record ? { record, ...others } : args;
  }

  function transform(_printed: string, { unmappedArgs, argTypes }: StoryContext): string {
    const props = Object.entries(unmappedArgs as Args).map(([prop, value]) => {
      if (prop === "seats" && value) return [prop, seats?.source(value)];
      return [prop, argTypes[prop]?.mapping?.[value] ?? value];
    });
    const given = withRecord(Object.fromEntries(props));
    const hasBots = Object.keys(given.seats ?? {}).length > 0;
    return jsxSource(name, given, seats && hasBots ? [seats.importLine] : []);
  }

  return {
    decorators: [withFreshCode],
    parameters: { interactions: { disable: true }, docs: { source: { type: "dynamic", language: "tsx", transform } } },
    render: (args, { component }) =>
      createElement(component as FunctionComponent<Args>, {
        ...withRecord(args),
        key: JSON.stringify(INITIAL_PROPS.map((prop) => args[prop])),
      }),
  };
}
