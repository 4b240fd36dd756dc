import type { Bot, Choice } from "../../../core/contract/engine.ts";
import { counted } from "../../../core/contract/words.ts";
import { formatPoint, type Point } from "../rules/point.ts";
import { isWalkable, letterToward, STUCK, stepFrom, WAIT } from "../rules/rules.ts";
import { createNearest } from "../search/nearest.ts";
import type { GathererAction, GathererState } from "../types.ts";
import { arrowAlong, MOST_DRAWN, whenRead } from "./drawing.ts";
import { spiralAt } from "./spiral.ts";

type Axis = "x" | "y";

/** A way of moving that looks at no obstacle until it meets one. */
interface Mover {
  /** The cell that each gatherer heads for, if it has one. */
  targets(view: GathererState): readonly (Point | undefined)[];
  /** The axis to try first at a tick. */
  axis(tick: number): Axis;
  /** The cells that a gatherer means to pass. */
  route(view: GathererState, index: number, target: Point): readonly Point[];
  why(target: Point): string;
}

const SPIRAL_AHEAD = 24;

/** In order, each gatherer takes the nearest resource that is still unclaimed. Those left over take the nearest. */
function claimResources({ gatherers, resources }: GathererState): (Point | undefined)[] {
  const { places, find } = createNearest(resources);
  const claimed = new Uint8Array(places.length);
  return gatherers.map(({ x, y }, index) => {
    const found = find(x, y, index < places.length ? claimed : undefined);
    if (found < 0) return undefined;
    claimed[found] = 1;
    return places[found];
  });
}

function headingStraight(axis: Mover["axis"], how: string): Mover {
  return {
    targets: claimResources,
    axis,
    route(view, index, target) {
      const route = [view.gatherers[index] as Point];
      for (let at = route[0] as Point; at.x !== target.x || at.y !== target.y; route.push(at)) {
        at = stepFrom(at, letterToward(at, target, axis(view.tick + route.length - 1)));
      }
      return route;
    },
    why: (target) => `Heading for ${formatPoint(target)}, ${how}.`,
  };
}

function explain(view: GathererState, tick: string, first: string): string {
  if (tick.length === 1) return first;
  const stuck = tick.replace(/[^S]/g, "").length;
  const moving = tick.replace(/[SW]/g, "").length;
  if (stuck + moving === 0 || view.resources.length + moving === 0) return first;
  return `${counted(moving, "gatherer")} on the move${stuck > 0 ? `, ${stuck} stuck` : ""}. The first: ${first}`;
}

function choose(mover: Mover, view: GathererState): Choice<GathererAction> {
  const { gatherers, resources, generators } = view;
  if (resources.length === 0 && generators.every(({ rate }) => rate === 0)) {
    return { action: STUCK.repeat(gatherers.length), why: "There is nothing to gather." };
  }
  const targets = mover.targets(view);
  const blockers: Point[] = [];
  const letters = gatherers.map((gatherer, index) => {
    const letter = letterToward(gatherer, targets[index] ?? gatherer, mover.axis(view.tick));
    const next = stepFrom(gatherer, letter);
    if (isWalkable(view, next)) return letter;
    blockers.push(next);
    return STUCK;
  });
  let first = targets[0] ? mover.why(targets[0]) : "Waiting for a resource.";
  if (letters[0] === STUCK) first = `Stuck: the obstacle at ${formatPoint(blockers[0] as Point)} is in the way.`;
  const action = letters.join("");
  const why = explain(view, action, first);
  if (gatherers.length > MOST_DRAWN) return { action, why };
  const annotations = whenRead({
    marks: () => blockers.map((at) => ({ at, tone: "bad" })),
    arrows: () =>
      targets.flatMap((target, index) =>
        target && letters[index] !== WAIT ? arrowAlong(mover.route(view, index, target).slice(1)) : [],
      ),
  });
  return { action, why, annotations };
}

const X_THEN_Y = /* @__PURE__ */ headingStraight(() => "x", "all the way in x and then in y");
const ALTERNATING = /* @__PURE__ */ headingStraight((tick) => (tick % 2 ? "y" : "x"), "in x and in y by turns");
const SPIRAL: Mover = {
  targets: (view) => view.origins.map((origin) => spiralAt(view, origin, view.tick + 1)),
  axis: () => "x",
  route: (view, index) =>
    Array.from({ length: SPIRAL_AHEAD }, (_, ahead) => spiralAt(view, view.origins[index] as Point, view.tick + ahead)),
  why: (target) => `Following the spiral to ${formatPoint(target)}, wherever the resources are.`,
};

/** The handout's submarine, and the default: all the way in x, then in y, towards the nearest resource. */
export const xThenYBot: Bot<GathererState, GathererAction> = ({ view }) => choose(X_THEN_Y, view);

/** The handout's mail carrier: a step in x and a step in y by turns, towards the nearest resource. */
export const alternatingBot: Bot<GathererState, GathererAction> = ({ view }) => choose(ALTERNATING, view);

/**
 * The handout's expanding path: a clockwise spiral around the starting cell. It follows the edge where the spiral is
 * outside the grid, and winds back in once it has passed every cell.
 */
export const spiralBot: Bot<GathererState, GathererAction> = ({ view }) => choose(SPIRAL, view);
