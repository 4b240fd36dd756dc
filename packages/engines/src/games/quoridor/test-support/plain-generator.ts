// The rules once more, as plainly as they can be put, and sharing no code with the engine or the fast generator.

const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const read = (name) => [name.charCodeAt(0) - 97, Number.parseInt(name.slice(1), 10) - 1];
const write = (x, y) => `${String.fromCharCode(97 + x)}${y + 1}`;
// An edge is named by the sum of the two squares that it parts.
const edge = (x, y, dx, dy) => (2 * x + dx) * 100 + 2 * y + dy;

/** The steps that a wall closes, each as a square and a direction. */
function closedBy(state, wall) {
  const [x, y] = read(wall);
  const both = wall.endsWith("h")
    ? [
        [x, y, 0, 1],
        [x + 1, y, 0, 1],
      ]
    : [
        [x, y, 1, 0],
        [x, y + 1, 1, 0],
      ];
  return state.rules === "course" ? both.slice(0, 1) : both;
}

function stepTest(state, walls) {
  const closed = new Set(walls.flatMap((wall) => closedBy(state, wall).map((step) => edge(...step))));
  const inside = (x, y) => x >= 0 && y >= 0 && x < state.width && y < state.height;
  return (x, y, dx, dy) => inside(x, y) && inside(x + dx, y + dy) && !closed.has(edge(x, y, dx, dy));
}

function reachesGoal(state, canStep, player) {
  const top = (_, y) => y === state.height - 1;
  const bottom = (_, y) => y === 0;
  const goals = state.pawns.length === 2 ? [top, bottom] : [top, (x) => x === state.width - 1, bottom, (x) => x === 0];
  const seen = new Set();
  const visit = (x, y) => {
    if (seen.has(x * 100 + y)) return false;
    seen.add(x * 100 + y);
    return goals[player](x, y) || WAYS.some(([dx, dy]) => canStep(x, y, dx, dy) && visit(x + dx, y + dy));
  };
  return visit(...read(state.pawns[player]));
}

function plainSteps(state) {
  const canStep = stepTest(state, state.walls);
  const taken = (x, y) => state.pawns.includes(write(x, y));
  const [x, y] = read(state.pawns[state.turn - 1]);
  const steps = new Set();
  for (const [dx, dy] of WAYS.filter((way) => canStep(x, y, ...way))) {
    const [nx, ny] = [x + dx, y + dy];
    const canLand = (ex, ey) => canStep(nx, ny, ex, ey) && !taken(nx + ex, ny + ey);
    if (!taken(nx, ny)) steps.add(write(nx, ny));
    else if (canLand(dx, dy)) steps.add(write(nx + dx, ny + dy));
    else {
      if (canLand(dy, dx)) steps.add(write(nx + dy, ny + dx));
      if (canLand(-dy, -dx)) steps.add(write(nx - dy, ny - dx));
    }
  }
  return [...steps];
}

function plainWalls(state) {
  const canStep = stepTest(state, state.walls);
  const walls = [];
  for (let x = 0; x < state.width; x++) {
    for (let y = 0; y < state.height; y++) {
      for (const [wall, crossing] of ["hv", "vh"].map((pair) => [...pair].map((letter) => write(x, y) + letter))) {
        if (!closedBy(state, wall).every((step) => canStep(...step))) continue;
        if (state.rules === "official" && state.walls.includes(crossing)) continue;
        const canStillStep = stepTest(state, [...state.walls, wall]);
        if (state.pawns.every((_, player) => reachesGoal(state, canStillStep, player))) walls.push(wall);
      }
    }
  }
  return walls;
}

/** Every legal action, sorted. */
export function plainActions(state) {
  if (state.winner) return [];
  const actions = [...plainSteps(state), ...(state.wallsLeft[state.turn - 1] > 0 ? plainWalls(state) : [])];
  return actions.length > 0 ? actions.sort() : ["pass"];
}
