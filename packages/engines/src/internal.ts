// What the other packages share with this one. It is `#engines`, which users cannot import.
export { encode as textToBase64, fromUint8Array as toBase64 } from "js-base64";
export {
  ensure,
  ensureInteger,
  ensureKnownOptions,
  isInteger,
  isObject,
  quote,
} from "./core/contract/checks.ts";
export type { KitSeat } from "./core/contract/kit.ts";
export { checkOffBoard, isOffBoard } from "./core/contract/off-board.ts";
export { pythonRepr } from "./core/contract/python-repr.ts";
export { counted } from "./core/contract/words.ts";
export { SETUP_KEYS } from "./core/match/match.ts";
export { MOST_STEPS, playOn, stepLimitOf } from "./core/match/play-on.ts";
export { isPromise, playStep, stopForLimit } from "./core/match/play-step.ts";
export { summarizeTurn } from "./games/battle/rules/changes.ts";
export { checkState as checkBattleState } from "./games/battle/rules/check-state.ts";
export { checkState as checkBotCleanState } from "./games/botclean/rules/check-state.ts";
export { view as robotsView } from "./games/botclean/rules/rules.ts";
export { isPgm } from "./games/gatherer/files/pgm.ts";
export { type CostGrid, readCosts, readPathOptions } from "./games/gatherer/maps/costs.ts";
export {
  ensureInFrame,
  isPlace,
  type MapFrame,
  nearestCell,
  type Pose,
  poseInCells,
  readRosPose,
  toCells,
  toMetres,
} from "./games/gatherer/maps/metres.ts";
export { type NumberGrid, numberAt, readGrid } from "./games/gatherer/maps/read-grid.ts";
export {
  isCostScale,
  isOccupied,
  isUnknown,
  type Scale,
  scaleOf,
  shareOf,
  withRange,
} from "./games/gatherer/maps/scale.ts";
export type { GridData, RosPose } from "./games/gatherer/maps/types.ts";
export { ensureOnGrid } from "./games/gatherer/rules/cells.ts";
export { checkState as checkGathererState } from "./games/gatherer/rules/check-state.ts";
export type { Point, Size } from "./games/gatherer/rules/point.ts";
export { indexOn, pointOn } from "./games/gatherer/rules/regions.ts";
export { extendTrail } from "./games/gatherer/rules/trail.ts";
export { numbersSearchGround, type SearchGround } from "./games/gatherer/search/ground.ts";
export { ensureAlgorithm, Search, type SearchAlgorithm, type SearchCell } from "./games/gatherer/search/search.ts";
export { EMPTY, GATHERER, GENERATOR, OBSTACLE, RESOURCE } from "./games/gatherer/types.ts";
export { readPieces as readQuoridorPieces } from "./games/quoridor/files/position.ts";
export { findSolution, judgeMove, type Ruling, type Solution } from "./games/quoridor/puzzle/judge.ts";
export { type Motif, motifOf } from "./games/quoridor/puzzle/motif.ts";
export { rateTry } from "./games/quoridor/review/rate-try.ts";
export { checkState as checkQuoridorState, MAX_WALLS } from "./games/quoridor/rules/check-state.ts";
export { wallWord } from "./games/quoridor/rules/squares.ts";
export { view as santaView } from "./games/santa/engine.ts";
export { checkState as checkSantaState } from "./games/santa/rules/check-state.ts";
export { samePosition, startingEnergy } from "./games/santa/rules/rules.ts";
export { formatSquare } from "./games/santa/text/console.ts";
