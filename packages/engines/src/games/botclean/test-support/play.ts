import { botclean } from "../engine.ts";

/** The state after some actions, each of which must be legal. */
export function after(state, ...actions) {
  return actions.reduce((now, action) => {
    const result = botclean.apply(now, action);
    if (!result.ok) throw new Error(result.message);
    return result.state;
  }, state);
}

/** The first state of a grid written as rows between spaces. */
export function grid(variant, rows, options = {}) {
  return botclean.start({ variant, board: rows.split(" "), ...options });
}

export const waits = (count) => Array(count).fill("CLEAN");
