// Checks findPath against the optimal lengths of Moving AI scenarios, and times it beside PathFinding.js.
//
//   node bench/gatherer-paths.mjs <folder of .map and .map.scen files> [path of the pathfinding package] [queries]
// The timed queries are spread over each file. Both sides have the same neighbours and cut no corner. The fresh grid that the peer
// needs for each query is left out of its time.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { findPath, parseMap } from "gridplay/engines/gatherer";

const [folder, peerPath, timedQueries = "30"] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node bench/gatherer-paths.mjs <maps folder> [pathfinding package] [queries]");
  process.exit(2);
}
const peer = peerPath && createRequire(import.meta.url)(resolve(peerPath));

// The scenario files round their lengths to as few as six digits.
const TOLERANCE = 1e-3;

function readScenarios(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n").slice(1);
  return lines.map((line) => {
    const [fromX, fromY, toX, toY, length] = line.trim().split(/\s+/).slice(4).map(Number);
    return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, length };
  });
}

function timed(run) {
  const start = performance.now();
  const result = run();
  return [performance.now() - start, result];
}

/** Each contestant takes a query and gives its milliseconds and its path's length. */
function contestants(grid, diagonal) {
  const matrix = grid.obstacles.map((row) => [...row].map((cell) => (cell === "#" ? 1 : 0)));
  const diagonalMovement = peer.DiagonalMovement[diagonal ? "OnlyWhenNoObstacles" : "Never"];
  const heuristic = peer.Heuristic[diagonal ? "octile" : "manhattan"];
  const theirs = (Finder) => (query) => {
    // Its searches write on the grid, so each needs a new one. That is left out of its time.
    const fresh = new peer.Grid(matrix);
    const finder = new Finder({ diagonalMovement, heuristic });
    const [ms, path] = timed(() => finder.findPath(query.from.x, query.from.y, query.to.x, query.to.y, fresh));
    return [ms, peer.Util.pathLength(path)];
  };
  const ours = (terrainFor) => (query) => {
    const terrain = terrainFor();
    return timed(() => findPath(terrain, query.from, query.to, { diagonal }).cost);
  };
  return {
    findPath: ours(() => grid),
    "findPath, first on its grid": ours(() => ({ ...grid, obstacles: [...grid.obstacles] })),
    "PathFinding.js A*": theirs(peer.AStarFinder),
    "PathFinding.js jump points": theirs(peer.JumpPointFinder),
  };
}

function race(grid, scenarios, diagonal) {
  const count = Math.min(Number(timedQueries), scenarios.length);
  const sample = Array.from(
    { length: count },
    (_, at) => scenarios[Math.floor(((at + 0.5) * scenarios.length) / count)],
  );
  const entries = Object.entries(contestants(grid, diagonal)).map(([name, run]) => ({ name, run, ms: 0, agree: 0 }));
  for (const { run } of entries) for (const query of sample.slice(0, 5)) run(query);
  for (const query of sample) {
    const results = entries.map(({ run }) => run(query));
    results.forEach(([ms, length], at) => {
      entries[at].ms += ms / count;
      if (Math.abs(length - results[0][1]) < TOLERANCE) entries[at].agree++;
    });
  }
  console.log(`  ${diagonal ? 8 : 4} neighbours, ${count} queries spread over the file:`);
  for (const { name, ms, agree } of entries) {
    const ratio = `${(ms / entries[0].ms).toFixed(1)}x`.padStart(8);
    console.log(`    ${name.padEnd(28)} ${ms.toFixed(3).padStart(9)} ms a query ${ratio}   same length: ${agree}`);
  }
}

for (const name of readdirSync(folder).filter((file) => file.endsWith(".map"))) {
  const grid = parseMap(readFileSync(join(folder, name)));
  const scenarios = readScenarios(join(folder, `${name}.scen`));
  const isOptimal = ({ from, to, length }) =>
    Math.abs(findPath(grid, from, to, { diagonal: true })?.cost - length) < TOLERANCE;
  const [ms, optimal] = timed(() => scenarios.filter(isOptimal).length);
  console.log(`${name}: ${optimal} of ${scenarios.length} optimal, ${(ms / scenarios.length).toFixed(3)} ms a query`);
  if (optimal < scenarios.length) process.exitCode = 1;
  if (peer) for (const diagonal of [true, false]) race(grid, scenarios, diagonal);
}
