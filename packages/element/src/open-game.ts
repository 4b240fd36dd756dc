import { type GameKit, type GameRecord, GridplayError, isLink, parseLink, parseRecord } from "gridplay/engines";
import { findGame, games } from "gridplay/games";
import { fetchRecord } from "./fetch-record.ts";
import { type AnyBoard, findBoard } from "./find-board.ts";
import { badSetting, isBlank, readInteger, readObject, readSwitch, type Settings } from "./settings.ts";

/** A game that the settings name, ready for `useMatch`. */
export interface OpenGame {
  readonly kit: GameKit;
  readonly Board: AnyBoard;
  readonly setup: { readonly options?: object; readonly seed?: number; readonly record?: GameRecord };
  /** The step to open at; by default the last. */
  readonly step?: number;
  /** Whether it came as a record, and so is a replay unless it is `playable`. */
  readonly isRecorded: boolean;
  /** A first state, which tells the seats. */
  readonly first: unknown;
}

type Source = Partial<{ readonly record: GameRecord; readonly step: number }>;

async function readRecord(record: unknown, signal: AbortSignal): Promise<Source> {
  if (isBlank(record)) return {};
  if (typeof record !== "string" || /^\s*[{[]/.test(record)) return { record: parseRecord(record as object) };
  return isLink(record) ? parseLink(record) : { record: await fetchRecord(record.trim(), signal) };
}

function findKit(game: unknown, record: GameRecord | undefined): GameKit {
  if (isBlank(game)) {
    if (record) return findGame(record.game);
    throw badSetting(
      "game",
      `or "record" is needed. The games are ${games.map(({ engine }) => engine.id).join(", ")}.`,
    );
  }
  const kit = findGame(String(game).trim());
  if (!record || record.game === kit.engine.id) return kit;
  throw new GridplayError("wrong-game", `"game" is ${kit.engine.id}, but the record is of ${record.game}.`);
}

/** Finds the game that the settings name. Rejects with a `GridplayError` that names the attribute at fault. */
export async function openGame(settings: Settings, signal: AbortSignal): Promise<OpenGame> {
  const isFollowing = readSwitch(settings, "followLink") && isLink(location.hash);
  const { record, step } = await readRecord(isFollowing ? location.hash : settings.record, signal);
  const kit = findKit(isFollowing ? undefined : settings.game, record);
  const { engine } = kit;
  const setup = record ? { record } : { options: readObject(settings, "options"), seed: readInteger(settings, "seed") };
  if (record?.start !== undefined) engine.checkState?.(record.start);
  return {
    kit,
    Board: findBoard(engine.id),
    setup,
    step: isFollowing ? step : (readInteger(settings, "step") ?? step),
    isRecorded: !!record,
    first: record?.start ?? engine.start((record ?? setup).options as object | undefined),
  };
}
