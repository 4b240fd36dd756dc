export type { Annotations, Square, Tone } from "./annotations.ts";
export { playChoice, type Stop, stopForLimit, stopForThrow } from "./choice.ts";
export {
  type BotResult,
  type CompareSetup,
  type Comparison,
  type Contender,
  compareBots,
  type Run,
  type RunFacts,
} from "./compare.ts";
export type { HandoutOptions, Log } from "./console.ts";
export type { ApplyResult, Bot, Choice, Engine, Outcome, Reasoning, Seat, Seats, Turn } from "./contract.ts";
export { GridplayError, messageOf, type Refusal, refuse } from "./errors.ts";
export type { Move } from "./history.ts";
export type { GameKit, KitSeat, Transition } from "./kit.ts";
export { createLink, isLink, type LinkOptions, parseLink, type SharedGame } from "./link.ts";
export { createMatch, type Match, type MatchSetup } from "./match.ts";
export { parseRecord } from "./parse-record.ts";
export { type MatchResult, type PlayMatchSetup, playMatch } from "./play-match.ts";
export { createRandom, type Random } from "./random.ts";
export type { GameRecord } from "./record.ts";
export { replay } from "./replay.ts";
export { type Difference, type Interval, type Summary, shareInterval, summarize } from "./statistics.ts";
export { decodeText, MAX_FILE_BYTES, type TextInput } from "./text.ts";
