import {
  createMatch,
  decodeText,
  type GameKit,
  type GameRecord,
  GridplayError,
  isLink,
  messageOf,
  parseLink,
  parseRecord,
  type TextInput,
} from "gridplay/engines";
import { findGame, games } from "gridplay/games";

/** A file that was understood. */
export interface Opened {
  /** What it was read as. */
  readonly kind: string;
  readonly record: GameRecord;
  readonly step: number;
}

/** Why a file is not of one kind. */
export interface Fault {
  readonly kind?: string;
  readonly message: string;
  readonly line?: number;
}

/** One opening is the answer and several are a question. With none, the likeliest fault comes first. */
export interface Reading {
  readonly openings: readonly Opened[];
  readonly faults: readonly Fault[];
}

const KINDS: Readonly<Record<string, string>> = {
  santa: "Santa board",
  gatherer: "map",
  botclean: "BotClean input",
  quoridor: "Quoridor move list",
};

function faultOf(thrown: unknown, kind?: string): Fault {
  return { kind, message: messageOf(thrown), line: thrown instanceof GridplayError ? thrown.line : undefined };
}

function openRecord(kind: string, record: GameRecord, step = record.actions.length): Opened {
  // Replaying it now finds an illegal action while the game on show can still be kept.
  createMatch(findGame(record.game).engine, { record });
  return { kind, record, step };
}

function openGameFile({ engine, readFile }: GameKit, kind: string, text: string): Opened {
  const { options, defaultState, actions } = readFile?.(text) ?? {};
  if (actions?.length === 0 && !defaultState) throw new GridplayError("bad-file", "It holds no move.");
  return openRecord(kind, createMatch(engine, { options, defaultState, actions }).record());
}

function readersFor(text: string): [kind: string, read: (kind: string) => Opened][] {
  if (isLink(text) || /^\s*(https?|file):/.test(text)) {
    const read = (kind: string): Opened => {
      const { record, step } = parseLink(text);
      return openRecord(kind, record, step);
    };
    return [["share link", read]];
  }
  if (/^\s*\{/.test(text)) return [["record", (kind) => openRecord(kind, parseRecord(text))]];
  return games
    .filter((kit) => kit.readFile)
    .map((kit) => [KINDS[kit.engine.id] ?? `${kit.title} file`, (kind) => openGameFile(kit, kind, text)]);
}

/** How far a reader got. On one line, a reader that found a rule broken got further than one that quotes a strange word. */
function reach({ line = 0, message }: Fault, text: string): number {
  const quoted = /"([^"…]+)/.exec(message)?.[1]?.toLowerCase();
  return quoted && text.toLowerCase().includes(quoted) ? line : line + 0.5;
}

/** Tries every reader that could apply. The one that got furthest into a bad file most likely knows its kind. */
export function readAnything(input: TextInput): Reading {
  const openings: Opened[] = [];
  const faults: Fault[] = [];
  try {
    const text = decodeText(input);
    if (!text.trim()) throw new GridplayError("bad-file", "It is empty.");
    for (const [kind, read] of readersFor(text)) {
      try {
        openings.push(read(kind));
      } catch (thrown) {
        faults.push(faultOf(thrown, kind));
      }
    }
    faults.sort((one, other) => reach(other, text) - reach(one, text));
  } catch (thrown) {
    faults.push(faultOf(thrown));
  }
  return { openings, faults };
}
