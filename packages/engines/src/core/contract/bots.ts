import { quote } from "./checks.ts";
import type { Bot } from "./engine.ts";
import { GridplayError } from "./errors.ts";

/** A game's built-in bots, by name. */
export type BotTable<Name extends string, State, Action> = Readonly<Record<Name, Bot<State, Action>>>;

export function namesIn<Name extends string>(bots: Readonly<Record<Name, unknown>>): readonly Name[] {
  return Object.keys(bots) as Name[];
}

/** The bot of that name. Throws a `GridplayError` that lists the names. */
export function pickBot<Name extends string, State, Action>(
  game: string,
  bots: BotTable<Name, State, Action>,
  name: Name,
): Bot<State, Action> {
  if (Object.hasOwn(bots, name)) return bots[name];
  throw new GridplayError(
    "unknown-bot",
    `There is no ${game} bot ${quote(name)}. The bots are ${namesIn(bots).join(", ")}.`,
  );
}

/** A kit's `botNames` and `bot`, from a game's list of names and its function that gives a bot. */
export function offerBots<Name extends string, State, Action>(
  botNames: readonly Name[],
  botOf: (name: Name) => Bot<State, Action>,
): { readonly botNames: readonly string[]; bot(name: string): Bot<State, Action> | undefined } {
  return { botNames, bot: (name) => (botNames.includes(name as Name) ? botOf(name as Name) : undefined) };
}
