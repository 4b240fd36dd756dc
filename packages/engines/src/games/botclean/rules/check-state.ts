import { ensure, ensureInteger, isObject, quote } from "../../../core/contract/checks.ts";
import { ensureCells } from "../options.ts";
import { ensureSize, ensureVariant, MOVE_LIMIT } from "./variants.ts";

const CODE = "bad-state";

export function checkState(state: unknown): void {
  ensure(isObject(state), CODE, `A BotClean state is an object, not ${quote(state)}.`);
  const { variant, dirt, hiddenDirt } = state;
  ensureVariant(variant, CODE);
  const size = ensureSize(variant, state.height, state.width, CODE);
  ensureInteger(state.moves, "moves", 0, MOVE_LIMIT, CODE);
  ensureCells([state.bot], "bot", size, CODE);
  for (const name of ["trail", "cleaned", "dirt"]) ensureCells(state[name], name, size, CODE, name === "dirt");
  if (variant === "partial" && hiddenDirt === null) return;
  ensureCells(hiddenDirt, "hiddenDirt", size, CODE);
  const [seen, hidden] = [dirt, hiddenDirt] as [unknown[], unknown[]];
  ensureCells([...seen, ...hidden], "hiddenDirt", size, CODE, true);
  ensure(variant === "partial" || hidden.length === 0, CODE, "Only the partial game has hiddenDirt.");
  ensure(variant !== "stochastic" || seen.length <= 1, CODE, "The stochastic game has one dirty cell at a time.");
}
