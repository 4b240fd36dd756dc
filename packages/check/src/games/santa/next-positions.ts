import { isOnBoard, type Position } from "gridplay/engines/santa";
import { type Desk, inPart, type RuleText, type RuleWithTrials } from "../../rules/exercise.ts";
import { isSameData, listOf, repr } from "../../rules/literals.ts";
import { SWAPPED, showsScene } from "./drawn.ts";
import { exampleRule } from "./examples.ts";
import {
  drawScene,
  isAmong,
  marks,
  modelOf,
  pictureOf,
  type Scene,
  seededScenes,
  squareOf,
  squaresOf,
  station,
} from "./scenes.ts";

const NEXT = "Board.get_next_pos";

/** Which of the squares that an answer has, or should have, a rule is about. */
type Concern = (square: Position, from: Position, scene: Scene) => boolean;

const isNextDoor = ([x, y]: Position, [fromX, fromY]: Position): boolean =>
  Math.abs(x - fromX) + Math.abs(y - fromY) === 1;
const isInside: Concern = (square, _, { size: [xsize, ysize] }) => isOnBoard({ xsize, ysize }, square);
const isTaken: Concern = (square, _, { students = [] }) => students.some(({ at }) => isSameData(at, square));
const bikesAt = (square: Position, { stations = [] }: Scene): number =>
  stations.find((each) => isSameData(squareOf(each), square))?.bikes ?? 0;
const isFreeAndFar: Concern = (...about) => isInside(...about) && !isTaken(...about) && !isNextDoor(about[0], about[1]);

const EMPTY_BOARDS: readonly Scene[] = [{ size: [3, 3] }, { size: [1, 1] }, { size: [2, 4] }, { size: [4, 2] }];

const SET_PIECES: readonly Scene[] = [
  { size: [3, 3], students: [{ at: [1, 2] }] },
  { size: [3, 3], santa: { at: [2, 2] } },
  { size: [3, 3], students: [{ at: [1, 2] }, { at: [2, 1] }] },
  { size: [3, 3], stations: [station(1, 1, 1), station(3, 3, 0)] },
  { size: [3, 3], stations: [station(1, 1, 2), station(3, 3, 2), station(1, 3, 0)], students: [{ at: [3, 3] }] },
];

async function compare({ trial }: Desk, scene: Scene, from: Position, concerns: Concern): Promise<void> {
  const session = drawScene(trial(), scene);
  const call = `b.get_next_pos(${repr(from)})`;
  const expected = modelOf(scene).board.getNextPos(from);
  const asked = { at: from, label: "?" };
  const { data, value } = await session.show(pictureOf(scene, { marks: [asked] })).ask(call);
  const isList = Array.isArray(data) && data.every((item) => Array.isArray(item) && item.length === 2);
  const given: Position[] = isList ? data : [];
  const missing = expected.filter((square) => !isAmong(given, square) && concerns(square, from, scene));
  const extra = given.filter((square) => !isAmong(expected, square) && concerns(square, from, scene));
  if (isList && missing.length + extra.length === 0) return;
  const annotations = { marks: [asked, ...marks(missing, "good"), ...marks(extra, "bad")] };
  session.show(pictureOf(scene, annotations));
  const turned = modelOf({ size: [scene.size[1], scene.size[0]] }).board.getNextPos(from);
  const isTurned = scene.size[0] !== scene.size[1] && isSameData(given.toSorted(), turned.toSorted());
  const countsFromZero = extra.some((square) => square.includes(0));
  session.fail(
    `${call} returned ${value}, and should return ${listOf(expected)}, in any order.`,
    isTurned ? SWAPPED : countsFromZero ? "Row 0 and column 0 are not on the board." : undefined,
    { expected: listOf(expected), actual: value },
  );
}

/** A rule about some of the squares in the answers of get_next_pos. So one kind of wrong square costs one rule. */
function nextRule(id: string, title: string, concerns: Concern, boards: (desk: Desk) => readonly Scene[]): RuleText {
  return {
    id,
    title,
    points: 2,
    needs: [NEXT],
    async examine(desk) {
      for (const scene of boards(desk)) {
        const starts = scene.seen
          ? [...(scene.students ?? []).map(({ at }) => at), ...(scene.stations ?? []).map(squareOf)]
          : squaresOf(scene.size);
        for (const from of starts) await compare(desk, scene, from, concerns);
      }
    },
  };
}

const crowded = ({ random }: Desk): Scene[] => [
  ...SET_PIECES,
  ...seededScenes(random, 8).map((scene) => ({ ...scene, seen: scene.santa?.at })),
];

export const NEXT_POSITION_RULES: readonly RuleWithTrials[] = inPart("Exercise 5", [
  nextRule(
    "next-walks",
    "get_next_pos lists the free squares above, below, left and right, Santa's too.",
    (...about) => isInside(...about) && !isTaken(...about) && isNextDoor(about[0], about[1]),
    (desk) => [...EMPTY_BOARDS, ...crowded(desk)],
  ),
  nextRule(
    "next-edges",
    "get_next_pos lists no square outside the board.",
    (...about) => !isInside(...about),
    () => EMPTY_BOARDS,
  ),
  nextRule(
    "next-free",
    "get_next_pos lists no square that a student is on, for a walk or for a ride.",
    isTaken,
    crowded,
  ),
  nextRule(
    "next-rides",
    "From a station that has a bike, get_next_pos lists every other station that is free.",
    (square, from, scene) => isFreeAndFar(square, from, scene) && bikesAt(from, scene) > 0,
    crowded,
  ),
  nextRule(
    "next-no-bike",
    "From a square with no bike, get_next_pos lists nothing but its neighbours.",
    (square, from, scene) => isFreeAndFar(square, from, scene) && bikesAt(from, scene) === 0,
    crowded,
  ),
  {
    id: "board-marks",
    title:
      "draw_player puts a P or an S on the board, clean_position takes it off, and is_free is False only under a P.",
    points: 1,
    needs: ["Board.has_bike_station", "Board.draw_player", "Board.clean_position", "Board.is_free"],
    async examine({ trial }) {
      const empty: Scene = { size: [3, 4], stations: [station(1, 4, 2)] };
      const scene: Scene = { ...empty, students: [{ at: [1, 4] }, { at: [2, 1] }], santa: { at: [3, 2] } };
      const session = drawScene(trial(), scene);
      const { board, players } = modelOf(scene);
      await showsScene(session, scene);
      for (const square of [
        [2, 1],
        [1, 2],
        [3, 2],
        [1, 4],
      ] as const)
        await session.returns(`b.is_free(${repr(square)})`, board.isFree(square));
      session.do(...players.map(({ position }) => `b.clean_position(${repr(position)})`));
      await showsScene(session, empty);
    },
  },
  exampleRule(5, [NEXT]),
]);
