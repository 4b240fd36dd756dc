import fc from "fast-check";
import { createRandom } from "gridplay/engines";
import { santa } from "gridplay/engines/santa";
import { santaKit } from "../kit.ts";

/** Options from a picture: digits are stations with that many bikes, `a`, `b`, ... the students, and `S` Santa. */
export function picture(text, stations = []) {
  const rows = text.trim().split(/\s+/);
  const cells = rows.flatMap((row, x) => [...row].map((letter, y) => ({ letter, x: x + 1, y: y + 1 })));
  const students = cells.filter(({ letter }) => /[a-z]/.test(letter)).sort((p, q) => p.letter.localeCompare(q.letter));
  const players = [...students, ...cells.filter(({ letter }) => letter === "S")];
  const drawn = cells.filter(({ letter }) => /\d/.test(letter)).map(({ letter, x, y }) => ({ x, y, bikes: +letter }));
  return {
    xsize: rows.length,
    ysize: rows[0].length,
    players: players.map(({ letter }) => letter),
    starts: players.map(({ x, y }) => [x, y]),
    stations: [...stations.map(([x, y, bikes]) => ({ x, y, bikes })), ...drawn],
  };
}

export function play(state, ...moves) {
  return moves.reduce((before, move) => {
    const result = santa.apply(before, move);
    if (!result.ok) throw new Error(`${move}: ${result.message}`);
    return result.state;
  }, state);
}

export function withEnergy(state, ...energies) {
  return {
    ...state,
    players: state.players.map((player, at) => ({ ...player, energy: energies[at] ?? player.energy })),
  };
}

/** Resolved options for boards up to `side` by `side`, crowded and empty ones alike. */
export function anyOptions(side = 6, students = 5) {
  return fc.nat().map((seed) => {
    const random = createRandom(seed);
    const [xsize, ysize] = [random.randint(1, side), random.randint(2, side)];
    const squares = Array.from({ length: xsize * ysize }, (_, at) => [Math.floor(at / ysize) + 1, (at % ysize) + 1]);
    random.shuffle(squares);
    const stations = squares.slice(0, random.randint(0, 5)).map(([x, y]) => ({ x, y, bikes: random.randint(0, 2) }));
    const count = random.randint(2, Math.min(students + 1, squares.length));
    const players = Array.from({ length: count }, (_, at) => `P${at}`);
    return santa.resolve({ xsize, ysize, players, stations }, random);
  });
}

export function ask(bot, state, random = createRandom(0)) {
  const view = santa.view(state, santa.toAct(state));
  return bot({ view, actions: santa.actions(view), random, signal: new AbortController().signal });
}

/** Every state of a game, and a function that gives what the kit prints of it. */
export function playOut(first, seats, random) {
  const steps = [];
  for (let before = first; santa.toAct(before); before = steps.at(-1).after) {
    const { action } = ask(seats[santa.toAct(before)], before, random);
    const { state: after, events } = santa.apply(before, action);
    steps.push({ before, action, events, after });
  }
  return {
    states: [first, ...steps.map(({ after }) => after)],
    print: () => [...santaKit.printStart(first), ...steps.flatMap(santaKit.printStep)],
  };
}

/** Every state that the same public history could have come to, with the probability that a random Santa makes it. */
export function worldsLike(states) {
  let worlds = [{ state: states[0], weight: 1 }];
  for (const [step, next] of states.slice(1).entries()) {
    const before = states[step];
    const heard = JSON.stringify(next.log);
    worlds = worlds.flatMap(({ state, weight }) => {
      const moves = santa.toAct(before) === 2 ? santa.actions(state) : [next.players[before.mover].position];
      return moves
        .map((move) => ({ state: play(state, move), weight: weight / moves.length }))
        .filter((world) => JSON.stringify(world.state.log) === heard);
    });
  }
  return worlds;
}
