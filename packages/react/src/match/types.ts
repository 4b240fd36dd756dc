import type { Engine, Match, MatchSetup, Seats } from "gridplay/engines";
import type { UseMatchOptions } from "./options.ts";

// A runner never looks inside a state or an action, so it goes without a game's types. `useMatch` puts them back.
export type AnyEngine = Engine<unknown, unknown, unknown, unknown>;
export type AnyMatch = Match<unknown, unknown, unknown, unknown>;
export type AnySeats = Seats<unknown, unknown>;
export type Setup = MatchSetup<unknown, unknown, unknown>;
export type Config = UseMatchOptions<unknown, unknown, unknown>;
