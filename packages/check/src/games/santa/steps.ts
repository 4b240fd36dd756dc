import type { Player, Position } from "gridplay/engines/santa";
import type { Desk } from "../../rules/exercise.ts";
import { repr } from "../../rules/literals.ts";
import type { Trial } from "../../rules/trial.ts";
import { isAmong, makeGame, marks, modelOf, pictureOf, type Scene, seededScenes, station } from "./scenes.ts";

const ENDS = [station(1, 1, 2), station(5, 5, 0)];

const SET_PIECES: readonly Scene[] = [
  { size: [4, 4], students: [{ at: [1, 1] }], santa: { at: [1, 4] } },
  { size: [4, 4], students: [{ at: [2, 2] }], santa: { at: [4, 4] }, seen: [1, 2] },
  { size: [4, 4], students: [{ at: [2, 2] }], santa: { at: [4, 4] }, seen: [2, 2] },
  { size: [4, 4], students: [{ at: [1, 1], energy: 0 }], santa: { at: [1, 4], energy: 0 } },
  { size: [4, 4], students: [{ at: [1, 1] }, { at: [1, 2] }, { at: [2, 1] }], santa: { at: [3, 3] } },
  { size: [4, 4], students: [{ at: [1, 2] }, { at: [2, 1] }], santa: { at: [1, 1] } },
  { size: [5, 5], stations: ENDS, students: [{ at: [1, 1], energy: 2 }], santa: { at: [4, 5] } },
  { size: [5, 5], stations: ENDS, students: [{ at: [1, 1], energy: 1 }], santa: { at: [4, 5] } },
  { size: [5, 5], stations: ENDS, students: [{ at: [1, 1] }], santa: { at: [1, 3] } },
  { size: [5, 5], stations: ENDS, students: [{ at: [5, 4] }], santa: { at: [5, 5] } },
  { size: [5, 5], stations: ENDS, students: [{ at: [1, 2] }, { at: [2, 1] }], santa: { at: [1, 1] } },
  { size: [5, 5], stations: ENDS, students: [{ at: [5, 5] }], santa: { at: [1, 2] } },
  { size: [5, 5], stations: ENDS, students: [{ at: [1, 2] }, { at: [2, 1] }], santa: { at: [1, 1], energy: 2 } },
  // The handout's own turn.
  { size: [8, 8], students: [{ at: [7, 3] }, { at: [8, 7] }, { at: [6, 2] }], santa: { at: [7, 5] } },
  { size: [20, 20], students: [{ at: [1, 2] }], santa: { at: [20, 19] } },
];

/** One call of move_player that has been made. */
interface Step {
  readonly trial: Trial;
  readonly scene: Scene;
  readonly index: number;
  readonly call: string;
  /** Our player, before the move. */
  readonly model: Player;
  /** The squares that it may go to. */
  readonly allowed: readonly Position[];
  readonly returned: { readonly data?: unknown; readonly value: string };
  /** Where the student's player is now. */
  readonly to: Position;
}

/** A student goes to any of the nearest squares, and Santa to any. */
function allowedSquares(scene: Scene, index: number): Position[] {
  const { board, players } = modelOf(scene);
  const player = players[index] as Player;
  const open = board.getNextPos(player.position).filter((square) => player.canMove(...square));
  const away = (square: Position): number =>
    board.getDistance(square, scene.seen ?? (players.at(-1) as Player).position);
  return player.role === "santa" ? open : open.filter((square) => away(square) === Math.min(...open.map(away)));
}

/** Moves each player of each scene that `wants` it, each in a game of its own. */
export async function* steps(
  desk: Desk,
  wants: (player: Player, allowed: readonly Position[]) => boolean,
): AsyncGenerator<Step> {
  for (const scene of [...SET_PIECES, ...seededScenes(desk.random, 16)]) {
    for (const [index, model] of modelOf(scene).players.entries()) {
      const allowed = allowedSquares(scene, index);
      if (!wants(model, allowed)) continue;
      const trial = makeGame(desk.trial(), scene);
      const call = `g.move_player(g.players[${index}])`;
      const returned = await trial.ask(call);
      yield {
        trial,
        scene,
        index,
        call,
        model,
        allowed,
        returned,
        to: await trial.peek(`g.players[${index}].position`),
      };
    }
  }
}

/** The moves that went to a square that the player could get to. Whether it was the right one is another rule's matter. */
export async function* movesMade(desk: Desk): AsyncGenerator<Step> {
  let last: Step | undefined;
  let hasMoved = false;
  for await (last of steps(desk, (_, allowed) => allowed.length > 0)) {
    if (!isAmong(modelOf(last.scene).board.getNextPos(last.model.position), last.to)) continue;
    hasMoved = true;
    yield last;
  }
  if (!hasMoved) last?.trial.fail(`${last.call} moves nobody to a square within reach.`);
}

/** Fails unless the move went to a square that is allowed. */
export function ensureAllowed({ trial, scene, index, call, model, allowed, to }: Step): void {
  if (isAmong(allowed, to)) return;
  const arrows = [{ from: model.position, to, tone: "bad" } as const];
  trial.show(pictureOf(scene, { marks: marks(allowed, "good"), arrows }));
  const chasesSanta =
    scene.seen && model.role === "student" && isAmong(allowedSquares({ ...scene, seen: undefined }, index), to);
  const expected = allowed.map(repr).join(" or ");
  trial.fail(
    `${call} leaves ${model.name} on ${repr(to)}, and should move to ${expected}.`,
    chasesSanta ? "The students seem to head for Santa himself. They know only last_x_pos." : undefined,
    { expected, actual: repr(to) },
  );
}
