import { affordableMoves, costOf, keyOf, travelBetween } from "../rules/rules.ts";
import { moveBike, terrainOf } from "../rules/terrain.ts";
import type { Position, SantaEvent, SantaPlayer, SantaState } from "../types.ts";

/** A square that Santa may be on, and the probability that he is. */
export interface Chance {
  /** The square. */
  readonly at: Position;
  /** From 0 to 1. */
  readonly value: number;
}

/** The public side of a game, wound back and forth along its log. */
type Scene = Pick<SantaState, "xsize" | "ysize" | "stations"> & { players: SantaPlayer[] };

/** The index in the log after which Santa's square was last known, and that square. */
function lastKnown(state: SantaState): readonly [number, Position | undefined] {
  for (let index = state.log.length - 1; index > 0; index--) {
    const event = state.log[index] as SantaEvent;
    if (event.type === "santa-ride") return [index, event.to];
    if (event.type === "turn" && event.sighting) return [index, event.sighting];
    if (event.type === "catch") return [index, event.at];
  }
  return [0, state.sighting?.position];
}

/** The scene after a move, or with `direction` -1 the scene before it. */
function wind(scene: Scene, event: SantaEvent, direction: 1 | -1): Scene {
  const players = scene.players.slice();
  if (event.type === "santa-walk") {
    const santa = players.pop() as SantaPlayer;
    return { ...scene, players: [...players, { ...santa, energy: santa.energy - direction }] };
  }
  if (event.type !== "student-move") return scene;
  const [from, to] = direction > 0 ? [event.from, event.to] : [event.to, event.from];
  const student = players[event.player] as SantaPlayer;
  players[event.player] = { ...student, position: to, energy: student.energy - direction * costOf(from, to) };
  return { ...scene, players, stations: event.by === "ride" ? moveBike(scene.stations, from, to) : scene.stations };
}

/** Bayes' rule for one turn of a Santa who draws evenly from his moves, and was heard to walk or not to move. */
function afterSantasTurn(scene: Scene, chances: readonly Chance[], walked: boolean): Chance[] {
  const terrain = terrainOf(scene);
  const { energy } = scene.players.at(-1) as SantaPlayer;
  if (!walked) return chances.filter(({ at }) => affordableMoves(terrain, at, energy).length === 0);
  const next = new Map<number, Chance>();
  for (const { at, value } of chances) {
    // His rides count among the moves: a walk is weaker evidence for a station than for any other square.
    const moves = affordableMoves(terrain, at, energy);
    for (const to of moves) {
      if (travelBetween(at, to) === "ride") break;
      next.set(keyOf(to), { at: to, value: (next.get(keyOf(to))?.value ?? 0) + value / moves.length });
    }
  }
  return [...next.values()];
}

/**
 * The exact probability of each square for a random Santa, from what is public alone, likeliest first. Whatever Santa's
 * strategy, his true square is among them. The result can be passed as `annotations.heat`.
 */
export function santaChances(view: SantaState): Chance[] {
  const [known, at] = lastKnown(view);
  if (!at) return [];
  const since = view.log.slice(known + 1);
  let scene = since.reduceRight<Scene>((later, event) => wind(later, event, -1), {
    ...view,
    players: view.players.slice(),
  });
  let chances: Chance[] = [{ at, value: 1 }];
  for (const [index, event] of since.entries()) {
    if (event.type === "student-move") chances = chances.filter((chance) => keyOf(chance.at) !== keyOf(event.to));
    else if (event.type === "santa-walk") chances = afterSantasTurn(scene, chances, true);
    // Any other event ends a turn. If that came with no word of Santa, he had no move.
    else if (!view.log[known + index]?.type.startsWith("santa")) chances = afterSantasTurn(scene, chances, false);
    scene = wind(scene, event, 1);
  }
  const total = chances.reduce((sum, { value }) => sum + value, 0);
  return chances
    .map((chance) => ({ at: chance.at, value: chance.value / total }))
    .sort((one, other) => other.value - one.value || keyOf(one.at) - keyOf(other.at));
}
