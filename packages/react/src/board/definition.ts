import type { Engine } from "gridplay/engines";
import type { Context } from "react";
import type { BoardContext } from "./context.ts";
import type { BoardLabels } from "./labels.ts";

/** All that `BoardRoot` must know of one game. */
export interface GameDefinition<Options, State, Action, Event, Labels extends BoardLabels<State, Event>> {
  readonly engine: Engine<Options, State, Action, Event>;
  /** Through which its parts get the game. */
  readonly context: Context<BoardContext<Options, State, Action, Event, Labels> | null>;
  /** Its default strings. */
  readonly labels: Labels;
  /** In a game with secrets, someone who only watches gets seat 1's view unless they ask for more. */
  readonly hasSecrets?: boolean;
  /** Whether an app's event has all that the parts read of it. It is known to be an object with a `type`. */
  canShow?(event: Event): boolean;
  /** The `data-*` attributes of the `Root`, from which a driver reads the game whichever parts are drawn. */
  facts(state: State, engine: Engine<Options, State, Action, Event>): Readonly<Record<`data-${string}`, unknown>>;
}
