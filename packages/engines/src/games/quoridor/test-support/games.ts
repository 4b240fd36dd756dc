import fc from "fast-check";
import { createRandom } from "gridplay/engines";
import { parsePosition, pawnMoves, quoridor } from "gridplay/engines/quoridor";

export const official = (position, options = {}) => parsePosition(position, { rules: "official", ...options });
export const course = (position, options = {}) => parsePosition(position, options);

/** The state after moves that must be legal, given as one string. */
export function play(start, moves) {
  return moves.split(" ").reduce((state, action) => {
    const result = quoridor.apply(state, action);
    if (!result.ok) throw new Error(`${action}: ${result.message}`);
    return result.state;
  }, start);
}

export const SETUPS = [
  { rules: "course", players: 2 },
  { rules: "official", players: 2 },
  { rules: "official", players: 4 },
];

export const anyOptions = (largest = 13) =>
  fc
    .tuple(
      fc.constantFrom(...SETUPS),
      fc.integer({ min: 3, max: largest }),
      fc.integer({ min: 3, max: largest }),
      fc.nat(12),
    )
    .map(([setup, width, height, walls]) => ({ ...setup, width, height, walls }));

/** Each state of a seeded game, with the action that follows it. Half the moves are steps, so that pawns meet. */
export function* randomGame(options, seed, plies, actionsOf = quoridor.actions) {
  const random = createRandom(seed);
  let state = quoridor.start(options);
  for (let ply = 0; ply < plies && !state.winner; ply++) {
    const steps = pawnMoves(state);
    const action = random.choice(steps.length > 0 && random.random() < 0.5 ? steps : actionsOf(state));
    yield { state, action };
    state = play(state, action);
  }
}

/** A bot's turn in a state. */
export const turnOf = (view, seed = 0, signal = new AbortController().signal) => ({
  view,
  actions: quoridor.actions(view),
  random: createRandom(seed),
  signal,
});
