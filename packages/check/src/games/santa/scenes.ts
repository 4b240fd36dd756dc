import type { Annotations, Random } from "gridplay/engines";
import { Board, Player, type Position, type SantaState, type Station, santa } from "gridplay/engines/santa";
import { isSameData, listOf, repr } from "../../rules/literals.ts";
import type { Picture, Trial } from "../../rules/trial.ts";

/** A player in a scene. */
export interface Figure {
  readonly name?: string;
  readonly at: Position;
  readonly energy?: number;
}

/** A board, and a game on it if it has a Santa. */
export interface Scene {
  readonly size: Position;
  readonly stations?: readonly Station[];
  readonly students?: readonly Figure[];
  readonly santa?: Figure;
  /** Where Santa was last seen. By default where he is. */
  readonly seen?: Position;
  readonly turn?: number;
}

const SANTA_NAME = "Nick";
const STUDENT_NAMES = ["Mia", "Oscar", "Kim", "Andi", "Lea"];
const USUAL_ENERGY = 6;

const quiet = { log: (): void => {} };

export const station = (x: number, y: number, bikes: number): Station => ({ x, y, bikes });

export const squareOf = ({ x, y }: Station): Position => [x, y];

export function squaresOf([xsize, ysize]: Position): Position[] {
  return Array.from({ length: xsize * ysize }, (_, index) => [Math.floor(index / ysize) + 1, (index % ysize) + 1]);
}

export const isAmong = (squares: readonly unknown[], square: unknown): boolean =>
  squares.some((one) => isSameData(one, square));

/** The scene in our own classes, which give the right answers. Santa is the last player. */
export function modelOf(scene: Scene): { board: Board; players: Player[] } {
  const { size, stations = [], students = [], santa: figure } = scene;
  const board = new Board(...size, quiet);
  for (const { x, y, bikes } of stations) board.createBikeStation(x, y, bikes);
  const players = students.map(
    ({ name, at, energy = USUAL_ENERGY }, index) =>
      new Player(name ?? (STUDENT_NAMES[index] as string), ...at, "student", energy, quiet),
  );
  if (figure) board.drawPlayer(new Player(SANTA_NAME, ...(scene.seen ?? figure.at), "santa", 0, quiet));
  for (const player of players) board.drawPlayer(player);
  if (figure)
    players.push(new Player(figure.name ?? SANTA_NAME, ...figure.at, "santa", figure.energy ?? USUAL_ENERGY, quiet));
  return { board, players };
}

/** The scene as a board to show. */
export function pictureOf(
  scene: Scene,
  annotations?: Annotations,
  caption = "The board before the last call",
): Picture {
  return () => {
    const { board, players } = modelOf(scene);
    const state: SantaState = {
      ...board.toState(),
      players: players.map(({ name, role, position, energy }) => ({ name, role, position, energy })),
    };
    const rows = santa.render(state).split("\n").slice(2);
    return { state, annotations, caption, text: rows.join("\n") };
  };
}

export const marks = (squares: readonly Position[], tone: "good" | "bad"): NonNullable<Annotations["marks"]> =>
  squares.map((at) => ({ at, tone }));

/** The lines that make the scene's board as `b`, with no players. */
export function makeBoard(trial: Trial, { size, stations = [] }: Scene): Trial {
  return trial.do(
    `b = Board${repr(size)}`,
    ...stations.map(({ x, y, bikes }) => `b.create_bike_station${repr([x, y, bikes])}`),
  );
}

/** The lines that make `b` with the scene's players drawn on it, and no game. */
export function drawScene(trial: Trial, scene: Scene): Trial {
  makeBoard(trial, scene);
  for (const { name, position, role, energy } of modelOf(scene).players) {
    trial.do(`b.draw_player(Player${repr([name, ...position, role, energy])})`);
  }
  return trial.show(pictureOf(scene));
}

/** The lines that make the scene as the game `g`. Its players start anywhere, so they are put in their places. */
export function makeGame(trial: Trial, scene: Scene, seed?: number): Trial {
  const { players } = modelOf(scene);
  const hidden = players.at(-1) as Player;
  const seen = scene.seen ?? hidden.position;
  const put = ({ position, energy }: Player, index: number, at = position): string =>
    `p = g.players[${index}]; p.position = ${repr(at)}; p.energy = ${energy}; b.draw_player(p)`;
  makeBoard(trial, scene).do(
    `g = Game(b, ${listOf(players.map(({ name }) => name))})`,
    "for p in g.players: b.clean_position(p.position)",
    put(hidden, players.length - 1, seen),
    `g.last_x_pos = ${repr(seen)}`,
  );
  if (scene.seen) trial.do(`p.position = ${repr(hidden.position)}  # Santa has moved on since`);
  trial.do(...players.slice(0, -1).map((player, index) => put(player, index)));
  if (scene.turn) trial.do(`g.turn = ${scene.turn}`);
  if (seed !== undefined) trial.do(`import random; random.seed(${seed})`);
  return trial.show(pictureOf(scene));
}

/** Stations are kept apart, since the handout leaves open whether a step from one to the next takes a bike. */
function drawStations(random: Random, squares: readonly Position[]): Station[] {
  const stations: Station[] = [];
  for (let tries = random.randint(2, 5); tries > 0; tries--) {
    const [x, y] = random.choice(squares);
    const isApart = stations.every((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) > 1);
    if (isApart) stations.push(station(x, y, random.choice([0, 1, 1, 2, 5])));
  }
  return stations;
}

/** Crowded scenes on square boards, the smallest first. Players often stand on a station, and are often tired. */
export function seededScenes(random: Random, count: number): Scene[] {
  return Array.from({ length: count }, (_, index) => {
    const side = 3 + Math.floor((index * 4) / count);
    const squares = squaresOf([side, side]);
    const stations = drawStations(random, squares);
    random.shuffle(squares);
    const favourites = stations.map(squareOf).filter(() => random.random() < 0.5);
    const places = [...favourites, ...squares.filter((square) => !isAmong(favourites, square))].slice(
      0,
      random.randint(2, 5),
    );
    random.shuffle(places);
    const [hidden, ...students] = places.map((at): Figure => ({ at, energy: random.choice([1, 2, 2, 3, 9]) }));
    return { size: [side, side], stations, students, santa: hidden, seen: random.choice(squares) };
  });
}
