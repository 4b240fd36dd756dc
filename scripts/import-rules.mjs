import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { alg, Graph } from "@dagrejs/graphlib";

// Each package may import itself and those before it.
const LAYERS = ["engines", "check", "react", "python", "element", "pages", "cli"];
// The packages whose folders are each a game's or shared.
const WITH_GAMES = ["engines", "check", "react", "python"];
// The files that list a package's games, or gather its exports.
const LISTS = /^\w+\/src\/(games\/(index|pictures|playthroughs|tasks|piece-counts)\.ts|testing\/index\.ts|[\w.]+)$/;
const ENTRIES = {
  engines: "engines/src/core",
  games: "engines/src/games",
  "boardgame.io": "engines/src/boardgame",
  check: "check/src",
  react: "react/src",
  figure: "react/src",
  testing: "react/src/testing",
  python: "python/src",
  element: "element/src",
  node: "cli/src",
};

// Inside the React package, each layer may import itself and those before it. What is in neither list is a board's.
const REACT_LAYERS = ["picture", "board", "match"];
const PICTURE_FILES = /^react\/src\/(picture\/|games\/\w+\/picture\/|games\/pictures\.ts|figure\.ts)/;
const MATCH_FILES = new RegExp(
  `^react/src/(${[
    "match/",
    "teaching/",
    "parts/timeline/",
    "(index|internal|games/index)\\.ts",
    // A game's Root, its whole board and its lists of exports.
    "games/\\w+/(Root|\\w+Board|SantaMap|OccupancyGrid|BattleLog|index|presets)\\.tsx?",
    "games/quoridor/(review/|puzzle/|parts/Review)",
    "games/battle/builder/",
  ].join("|")})`,
);

function reactLayerOf(path) {
  return PICTURE_FILES.test(path) ? "picture" : MATCH_FILES.test(path) ? "match" : "board";
}

/** The package of a path under `packages/`, and the game whose folder it is in, if any. */
function placeOf(path) {
  const [layer] = path.split("/");
  return { layer, game: /^\w+\/src\/games\/(\w+)\//.exec(path)?.[1] };
}

function targetOf(file, specifier) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(file), specifier);
  const [, internal, part = "internal"] = /^#(\w+)(?:\/(\w+))?/.exec(specifier) ?? [];
  if (internal) return `${internal}/src/${part}.ts`;
  const [name, entry, game] = specifier.split("/");
  if (name !== "gridplay" || !ENTRIES[entry]) return undefined;
  return `${game ? `${entry}/src/games/${game}` : ENTRIES[entry]}/index.ts`;
}

/** Why `file`, a path under `packages/`, may not import `specifier`. Undefined if it may. */
export function importFault(file, specifier) {
  const from = placeOf(file);
  if (isBuiltin(specifier)) return from.layer === "cli" ? undefined : "only the command line touches Node";
  if (/^react(-dom)?($|\/)/.test(specifier) && ["engines", "check", "cli"].includes(from.layer))
    return "it must run with no React";
  const target = targetOf(file, specifier);
  if (!target) return undefined;
  const to = placeOf(target);
  if (LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer)) return `imports run ${LAYERS.toReversed().join(" -> ")}`;
  if (from.layer === "react" && to.layer === "react") {
    const [own, wanted] = [reactLayerOf(file), reactLayerOf(target)];
    if (REACT_LAYERS.indexOf(wanted) > REACT_LAYERS.indexOf(own))
      return `the ${own} layer may not use the ${wanted} layer`;
  }
  if (to.layer !== from.layer && specifier.startsWith(".")) return "use the public name";
  if (from.game && (to.game ? to.game !== from.game : specifier === "gridplay/games")) return "no game imports another";
  if (WITH_GAMES.includes(from.layer) && !from.game && to.game && !LISTS.test(file))
    return "shared code imports no game";
  return undefined;
}

/** The groups of files that import each other, if only for a type. Each import is a file and a specifier. */
export function importCircles(imports) {
  const graph = new Graph();
  for (const [file, specifier] of imports) {
    const target = targetOf(file, specifier);
    if (target) graph.setEdge(file, target);
  }
  return alg.findCycles(graph).map((files) => files.sort());
}
