import type { Bot, Seat, Seats } from "gridplay/engines";
import type { OpenGame } from "./open-game.ts";
import { badSetting, isBlank, readObject, unexpected } from "./settings.ts";

/** Who plays a game. */
export interface Seating {
  readonly seats: Seats<unknown, unknown> | undefined;
  /** Seats that the user shares with their bots. Such a match waits for one of the two. */
  readonly shared?: readonly Seat[];
}

/** Each seat as it was written, with its bot; with none, the seat's usual one is meant. */
function entriesOf(bots: unknown, seats: readonly number[]): [seat: string, bot: unknown][] {
  if (typeof bots !== "string" || bots.trim().startsWith("{")) {
    return Object.entries(readObject({ bots }, "bots") ?? {}).filter(([, bot]) => bot);
  }
  const text = bots.trim().toLowerCase();
  if (text === "none") return [];
  if (text === "all") return seats.map((seat) => [`${seat}`, undefined]);
  const words = text.replace(/\s+/g, " ").replace(/ ?[:=] ?/g, ":");
  return words.split(/[ ,;]+/).map((word) => {
    const [, seat, name] = /^(\d+)(?::(.+))?$/.exec(word) ?? [];
    if (seat === undefined) throw unexpected("bots", '"all", "none", or seats with bots such as "2:strong"', bots);
    return [seat, name];
  });
}

function fillSeats(bots: unknown, { kit, first }: OpenGame): Seats<unknown, unknown> {
  const table = kit.seats(first);
  const numbers = table.map(({ seat }) => seat);
  const filled: Record<number, Bot<unknown, unknown>> = {};
  for (const [seat, given] of entriesOf(bots, numbers)) {
    const place = table.find((each) => `${each.seat}` === seat);
    if (!place) throw badSetting("bots", `names seat ${seat}. This game's seats are: ${numbers.join(", ") || "none"}.`);
    const bot = typeof given === "function" ? (given as Bot<unknown, unknown>) : kit.bot(String(given ?? place.bot));
    if (!bot) throw unexpected("bots", `one of ${kit.botNames.join(", ")} for seat ${seat}`, given);
    filled[place.seat] = bot;
  }
  return filled;
}

/** The seating that `bots` asks for. Without it, the board's own, in which the user is never left with no seat. */
export function readBots(bots: unknown, game: OpenGame): Seating {
  if (!isBlank(bots)) return { seats: fillSeats(bots, game) };
  const seats = game.Board.defaults.seats as Seating["seats"];
  const all = game.kit.seats(game.first).map(({ seat }) => seat);
  const isFull = all.length > 0 && all.every((seat) => seats?.[seat]);
  return isFull ? { seats: fillSeats("all", game), shared: all } : { seats };
}
