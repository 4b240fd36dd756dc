import type { Bot } from "../../../core/contract/engine.ts";
import { nearestMove, samePosition, squaredDistance, turnsToSighting } from "../rules/rules.ts";
import { arenaAround } from "../search/arena.ts";
import { type Chance, santaChances } from "../search/chances.ts";
import { planHunt } from "../search/plan-hunt.ts";
import { formatSquare } from "../text/console.ts";
import type { Position, SantaAction, SantaPlayer, SantaState, Sighting } from "../types.ts";
import { playerFor } from "./seat.ts";

const MAX_STUDENTS = 8;

/** The mover's part in a plan for the students near Santa, up to the next sighting. Empty if he is not near. */
function plannedPath(view: SantaState, actions: readonly Position[], chances: readonly Chance[]): Position[] {
  const centre = (chances[0] as Chance).at;
  const arena = arenaAround(view, centre);
  const isInside = (square: Position): boolean => arena.cellOf(square) >= 0;
  const byDistance = (one: Position, other: Position): number =>
    squaredDistance(one, centre) - squaredDistance(other, centre);
  const squareOf = ({ position }: SantaPlayer): Position => position as Position;

  const mover = view.players[view.mover as number] as SantaPlayer;
  if (!isInside(squareOf(mover))) return [];
  const inside = view.players.slice(0, -1).filter((student) => isInside(squareOf(student)));
  const nearest = inside.slice().sort((one, other) => byDistance(squareOf(one), squareOf(other)));
  const chosen = new Set([mover, ...nearest.slice(0, MAX_STUDENTS - 1)]);
  const students = inside.filter((student) => chosen.has(student));
  const energies = students.map(({ energy }) => energy);
  const near = chances.filter(({ at }) => isInside(at));
  const path = planHunt({
    arena,
    cells: students.map((student) => arena.cellOf(squareOf(student))),
    energies,
    mover: students.indexOf(mover),
    firstMoves: actions.filter(isInside).sort(byDistance).map(arena.cellOf),
    cloud: { cells: near.map(({ at }) => arena.cellOf(at)), mass: near.map(({ value }) => value) },
    santaEnergy: (view.players.at(-1) as SantaPlayer).energy,
    turns: Math.min(turnsToSighting(view.turn), Math.max(...energies)),
  });
  return path.map(arena.squareOf);
}

function explain(name: string, action: Position, chances: readonly Chance[]): string {
  const percent = ({ value }: Chance): string => `${Math.max(1, Math.round(value * 100))}%`;
  const tried = chances.find(({ at }) => samePosition(at, action));
  if (tried) return `${name} tries ${formatSquare(action)}, where a random Santa's chance is ${percent(tried)}.`;
  const likeliest = chances[0] as Chance;
  const clue = `Santa's likeliest square is ${formatSquare(likeliest.at)}, at ${percent(likeliest)}`;
  return `${name} takes up position on ${formatSquare(action)}. ${clue}.`;
}

/**
 * Students who keep the exact probability of each square for a random Santa, and plan their moves together to catch as
 * much of it as they can. The annotations are those probabilities as heat, and the mover's planned path. The plan is a
 * beam search up to the next sighting, over at most 16 by 16 squares around Santa, 8 students and 12 stations. A
 * student outside those squares heads straight for the likeliest one.
 */
export const trackerBot: Bot<SantaState, SantaAction> = ({ view, actions }) => {
  const { name, position } = playerFor(view, "student", "tracker");
  const exact = santaChances(view);
  // Only a state that was edited by hand can have a log that leaves Santa nowhere.
  const chances = exact.length > 0 ? exact : [{ at: (view.sighting as Sighting).position, value: 1 }];
  const planned = plannedPath(view, actions, chances);
  const action = planned[0] ?? nearestMove(position, actions, (chances[0] as Chance).at);
  const ahead = planned.filter((square, index) => index > 0 && !samePosition(square, planned[index - 1]));
  const to = ahead.pop();
  return {
    action,
    why: explain(name, action, chances),
    annotations: { heat: chances, arrows: to ? [{ from: action, via: ahead, to, tone: "info" }] : [] },
  };
};
