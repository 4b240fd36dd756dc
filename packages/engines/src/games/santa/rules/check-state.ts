import { ensure, ensureInteger, isInteger, isObject, quote } from "../../../core/contract/checks.ts";
import { GridplayError } from "../../../core/contract/errors.ts";
import { checkSize, checkSquare, checkStations } from "../options.ts";
import { formatSquare } from "../text/console.ts";
import type { SantaState, Station } from "../types.ts";
import { isOnBoard, keyOf, SANTA, type Size, STUDENTS } from "./rules.ts";
import { actions, moverOf } from "./turns.ts";

const BAD = "bad-state";

// Every step shares its stations with the one before, so a board that checks each state pays for them once.
const checkedStations = /* @__PURE__ */ new WeakMap<readonly Station[], number>();

function checkPlayers(size: Size, players: readonly unknown[]): void {
  const taken = new Set<number>();
  for (const [index, player] of players.entries()) {
    const who = `Player ${index + 1}`;
    ensure(isObject(player) && typeof player.name === "string", BAD, `${who} needs a name.`);
    const isSanta = player.role === "santa" && index === players.length - 1;
    ensure(isSanta || player.role === "student", BAD, `${who} must be a student. Only the last player can be Santa.`);
    ensureInteger(player.energy, `${who}'s energy`, 0, Number.MAX_SAFE_INTEGER, BAD);
    if (isSanta && player.position === null) continue;
    const square = checkSquare(size, player.position, who, BAD);
    ensure(isSanta || !taken.has(keyOf(square)), BAD, `Two students stand at ${formatSquare(square)}.`);
    taken.add(keyOf(square));
  }
}

function isEvent(size: Size, event: unknown, playerCount: number): boolean {
  if (!isObject(event)) return false;
  const { type, name, player } = event;
  if (type === "turn") return Number.isInteger(event.turn) && (!event.sighting || isOnBoard(size, event.sighting));
  if (typeof name !== "string") return type === "escape";
  const hasEnds = isOnBoard(size, event.from) && isOnBoard(size, event.to);
  if (!isInteger(player, 0, playerCount - 2)) return type === "santa-walk" || (type === "santa-ride" && hasEnds);
  return type === "catch" ? isOnBoard(size, event.at) : type === "student-move" && hasEnds;
}

function checkProgress(state: SantaState): void {
  const { players, mover, winner, sighting } = state;
  ensureInteger(state.turn, "turn", 0, Number.MAX_SAFE_INTEGER, BAD);
  ensure(typeof state.studentMoved === "boolean", BAD, "studentMoved must be true or false.");
  ensure([null, STUDENTS, SANTA].includes(winner), BAD, `winner must be 1, 2 or null, not ${quote(winner)}.`);
  if (sighting !== null) {
    checkSquare(state, sighting?.position, "The sighting", BAD);
    ensureInteger(sighting.turn, "The sighting's turn", 0, Number.MAX_SAFE_INTEGER, BAD);
  }
  // A diagram may hold any players.
  if (mover === null && winner === null) return;
  const hasSanta = players.at(-1)?.role === "santa";
  ensure(hasSanta && players.length > 1 && sighting, BAD, "A game needs a student, Santa and a sighting.");
  ensure(mover === null || winner === null, BAD, "A game has either a mover or a winner.");
  if (mover === null) return;
  ensureInteger(mover, "mover", 0, players.length - 1, BAD);
  ensure(!moverOf(state)?.position || actions(state).length, BAD, "The player to move has no move.");
}

export function checkState(state: unknown): void {
  if (!isObject(state)) throw new GridplayError(BAD, `A Santa state is an object, not ${quote(state)}.`);
  const size = checkSize(state.xsize, state.ysize, BAD);
  const { players, log, route } = state;
  const stations = state.stations as readonly Station[];
  if (checkedStations.get(stations) !== keyOf([size.xsize, size.ysize])) checkStations(size, stations, BAD);
  checkedStations.set(stations, keyOf([size.xsize, size.ysize]));
  ensure(Array.isArray(players) && Array.isArray(log), BAD, "players and log must be lists.");
  checkPlayers(size, players);
  const odd = log.findIndex((event) => !isEvent(size, event, players.length));
  ensure(odd < 0, BAD, `Entry ${odd + 1} of the log is no event of this game: ${quote(log[odd])}.`);
  ensure(route === null || Array.isArray(route), BAD, "route must be a list of squares, or null.");
  for (const square of route ?? []) checkSquare(size, square, "A step of Santa's route", BAD);
  checkProgress(state as unknown as SantaState);
}
