import { type GameKit, GridplayError, type Seat } from "gridplay/engines";
import type { KitSeat } from "#engines";
import { quote } from "#engines";
import type { AnyBot } from "./any-game.ts";

/** The seat with this number or name. Throws a `GridplayError` that lists the seats. */
export function findSeat(kit: GameKit, state: unknown, wanted: Seat | string): Seat {
  const seats = kit.seats(state);
  const text = `${wanted}`.trim().toLowerCase();
  const found = seats.find(({ seat, name }) => text === `${seat}` || text === name.toLowerCase());
  if (found) return found.seat;
  if (seats.length === 0) throw new GridplayError("no-seats", `${kit.title} has no seats: chance plays all of it.`);
  const list = seats.map(({ seat, name }) => `${seat} (${name})`).join(", ");
  throw new GridplayError("unknown-seat", `${kit.title} has no seat ${quote(`${wanted}`)}. Its seats are ${list}.`);
}

/** The built-in bot of this name. Throws a `GridplayError` that lists the names. */
export function findBot(kit: GameKit, name: string): AnyBot {
  const bot = kit.bot(name.toLowerCase());
  if (bot) return bot;
  const names = kit.botNames.length ? `Its bots are ${kit.botNames.join(", ")}.` : "It has no bots at all.";
  throw new GridplayError("unknown-bot", `${kit.title} has no bot ${quote(name)}. ${names}`);
}

function canPlay({ botNames }: KitSeat, name: string): boolean {
  return botNames?.includes(name.toLowerCase()) ?? true;
}

/** As `findBot`, and throws too for a bot that cannot play this seat. */
export function findBotFor(kit: GameKit, state: unknown, seat: Seat, name: string): AnyBot {
  const bot = findBot(kit, name);
  const place = kit.seats(state).find((each) => each.seat === seat);
  if (!place || canPlay(place, name)) return bot;
  const names = place.botNames?.join(", ");
  throw new GridplayError(
    "wrong-seat",
    `${quote(name)} cannot play seat ${seat} (${place.name}). Its bots are ${names}.`,
  );
}

/** A built-in bot for every seat: the one named where it can play, and otherwise the seat's usual one. */
export function seatBots(kit: GameKit, state: unknown, name?: string): Record<Seat, AnyBot> {
  if (name !== undefined) findBot(kit, name);
  const botOf = (place: KitSeat): AnyBot => findBot(kit, name !== undefined && canPlay(place, name) ? name : place.bot);
  return Object.fromEntries(kit.seats(state).map((place) => [place.seat, botOf(place)]));
}
