// What the heaviest links cost to open or refuse, to a baseline: a link of 10,000 Quoridor steps.
//   node bench/links.mjs
import { deflateSync } from "node:zlib";
import { createMatch, createRandom, GridplayError, parseLink } from "gridplay/engines";
import { findGame } from "gridplay/games";

const repeated = (items, length) => Array.from({ length }, (_, index) => items[index % items.length]);
const cells = (length, width) => Array.from({ length }, (_, at) => ({ x: at % width, y: 2 + Math.floor(at / width) }));
const toAndFro = (length) => repeated(["e2", "e8", "e1", "e9"], length);
const WALLS = [..."abcdfghi"].flatMap((column) => [`${column}3h`, `${column}5h`]);
const WORLD = { width: 1000, height: 1000 };

/** A record in which chance draws for itself, and `choose` gives the other actions. */
function played(game, options, steps, choose) {
  const { engine } = findGame(game);
  const match = createMatch(engine, { options, seed: 1 });
  while (match.step < steps && engine.toAct(match.state) !== null) {
    match.play(engine.toAct(match.state) === "chance" ? match.roll() : choose(match.state, engine));
  }
  return match.record();
}

const random = createRandom(1);
const pacing = ({ tick, gatherers }) => (tick % 2 ? "L" : "R").repeat(gatherers.length);

const RECORDS = {
  "Quoridor, 10,000 steps": () => ({ game: "quoridor", actions: toAndFro(10_000) }),
  "Quoridor, 200,000 steps among fences": () => ({ game: "quoridor", actions: [...WALLS, ...toAndFro(199_984)] }),
  "Quoridor, 4,000,000 steps": () => ({ game: "quoridor", actions: toAndFro(4_000_000) }),
  "100,000 generators, 100,000 waits": () => ({
    game: "gatherer",
    options: { ...WORLD, generators: 100_000 },
    actions: repeated(["W"], 100_000),
  }),
  "16,000,000 random obstacles": () => ({
    game: "gatherer",
    options: { width: 4096, height: 4096, obstacles: 16_000_000 },
  }),
  "1,900,000 random obstacles": () => ({
    game: "gatherer",
    options: { width: 4096, height: 4096, obstacles: 1_900_000 },
    actions: ["S"],
  }),
  "a gatherer, 200,000 steps": () => played("gatherer", { ...WORLD, gatherers: cells(1, 1), rate: 1 }, 200_000, pacing),
  "1,000 gatherers, 4,000 ticks": () => played("gatherer", { ...WORLD, gatherers: cells(1000, 500) }, 4000, pacing),
  "200 busy generators, 10,000 steps": () =>
    played("gatherer", { width: 100, height: 100, generators: 200, rate: 1 }, 10_000, (state, engine) =>
      random.choice(engine.actions(state).filter((tick) => tick !== "S")),
    ),
  "Santa, 20,000 stations": () =>
    played(
      "santa",
      {
        xsize: 1000,
        ysize: 1000,
        players: ["A", "B"],
        starts: [
          [1, 1],
          [999, 999],
        ],
        stations: cells(20_000, 150).map(({ x, y }) => ({ x: x + 1, y: y - 1, bikes: 9 })),
      },
      4000,
      (state, engine) => engine.actions(state)[0],
    ),
  "Battle, a draw of 100,000 turns": () =>
    played(
      "battle",
      { teamA: repeated(["Necromancer"], 4), teamB: repeated(["Necromancer"], 4), maxRounds: 50_000 },
      100_000,
    ),
  "Battle, 1,000 a side": () =>
    played(
      "battle",
      { teamA: repeated(["Fighter", "Mage"], 1000), teamB: repeated(["Fighter", "Mage"], 1000) },
      50_000,
    ),
};

function open(link) {
  const start = performance.now();
  let result = "opens";
  try {
    const { record } = parseLink(link);
    createMatch(findGame(record.game).engine, { record });
  } catch (thrown) {
    if (!(thrown instanceof GridplayError && thrown.code === "too-large")) throw thrown;
    result = "refused";
  }
  return { result, ms: Math.round(performance.now() - start) };
}

const rows = {};
let baseline;
for (const [name, make] of Object.entries(RECORDS)) {
  const record = { format: 1, options: {}, actions: [], ...make() };
  const link = `#record=${deflateSync(JSON.stringify(record), { level: 9 }).toString("base64url")}`;
  const { result, ms } = open(link);
  baseline ??= ms;
  rows[name] = {
    letters: link.length,
    actions: record.actions.length,
    result,
    ms,
    ratio: Number((ms / baseline).toFixed(1)),
  };
}
console.table(rows);
