import type { Bot, GameKit, Seats } from "gridplay/engines";
import { badSetting, isBlank, readObject, unexpected } from "./settings.ts";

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

/** The seats that `bots` fills in a game that starts in `state`, or undefined if it is not set. */
export function readBots(bots: unknown, kit: GameKit, state: unknown): Seats<unknown, unknown> | undefined {
  if (isBlank(bots)) return undefined;
  const table = kit.seats(state);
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
