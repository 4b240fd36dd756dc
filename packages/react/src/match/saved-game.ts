import { type GameRecord, parseRecord } from "gridplay/engines";
import { attempt } from "../board/attempt.ts";
import type { SaveProblem } from "../board/match-controls.ts";
import { isSame } from "../picture/is-same.ts";
import { standings } from "./standing.ts";

const MOST_PREVIOUS = 10;

/** What `useSavedGame` returns: props for any board, or options for `useMatch`. */
export interface SavedGame<Options = never, Action = never, State = never> {
  /** The stored game, which the key holds as plain JSON. It is undefined if there is none, and on a server. */
  readonly record: GameRecord<Options, Action, State> | undefined;
  /** The last ten games that it replaced, the latest first. They are stored under `<key>:previous`. */
  readonly previousRecords: readonly GameRecord<Options, Action, State>[];
  /** `"refused"` while the browser stores nothing; `"overtaken"` after a move gave way to another tab's newer game. */
  readonly saveProblem: SaveProblem | undefined;
  /** Stores a game. Call it yourself with another game's record to put that game on the board. */
  readonly onChange: (record: GameRecord) => void;
}

type Saved = Omit<SavedGame<unknown, unknown, unknown>, "onChange">;

/** What is no record goes to the board as one that it cannot open, so that the board says so and offers a new game. */
function toRecord(text: string): GameRecord {
  const read = attempt(() => parseRecord(text));
  if ("value" in read) return read.value;
  const json = attempt(() => JSON.parse(text));
  const damaged = Object("value" in json ? json.value : undefined);
  standings.set(damaged, "damaged");
  return damaged;
}

function toRecords(text: string | null): GameRecord[] {
  const json = attempt((): unknown => JSON.parse(text ?? "[]"));
  return "value" in json && Array.isArray(json.value) ? json.value.map(Object) : [];
}

/** The games before `next`, once it has taken the place of `record`. A record of the app's own making is a replacement. */
function previousTo(next: GameRecord, { record, previousRecords }: Saved): readonly GameRecord[] {
  const standing = standings.get(next);
  if (!record || standings.get(record) === "damaged" || standing === "same") return previousRecords;
  if (standing === "brought-back")
    return previousRecords.slice(previousRecords.findIndex((each) => isSame(each, next)) + 1);
  // Each stroke of paint is a new start under the same seed. Were they all kept, they would push the games out.
  const isWorthKeeping = record.actions.length > 0 || (record.start !== undefined && record.seed !== next.seed);
  return isWorthKeeping && !isSame(record, next)
    ? [record, ...previousRecords].slice(0, MOST_PREVIOUS)
    : previousRecords;
}

/** One game in `localStorage`, which all of a site's tabs share. */
export class GameStore {
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  /** What this tab last read or wrote. Anything else in the store is another tab's, and newer. */
  #known: string | null = null;
  /** The record that `#known` was read as, until this tab has written over it. */
  #read: GameRecord | undefined;
  #saved: (Saved & Pick<SavedGame, "onChange">) | undefined;

  readonly #save = (record: GameRecord): void => {
    const saved = this.snapshot();
    const text = JSON.stringify(record);
    const previousRecords = previousTo(record, saved);
    // Should the app store this record again one day, that is its own doing.
    standings.delete(record);
    try {
      const stored = localStorage.getItem(this.#key);
      if (stored && stored !== this.#known) {
        this.#set(this.#load(stored === text ? undefined : "overtaken"));
        return;
      }
      if (stored && this.#read && standings.get(this.#read) === "damaged") this.#setAside(stored);
      if (previousRecords !== saved.previousRecords || saved.saveProblem === "refused") {
        localStorage.setItem(`${this.#key}:previous`, JSON.stringify(previousRecords));
      }
      localStorage.setItem(this.#key, text);
      this.#known = text;
      this.#read = undefined;
      this.#set({ record, previousRecords, saveProblem: undefined });
    } catch {
      this.#set({ record, previousRecords, saveProblem: "refused" });
    }
  };

  readonly #nothing = { record: undefined, previousRecords: [], saveProblem: undefined, onChange: this.#save };

  constructor(key: string) {
    this.#key = key;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    const follow = ({ key, newValue }: StorageEvent): void => {
      if (key === this.#key && newValue) this.#set(this.#load());
    };
    this.#listeners.add(listener);
    addEventListener("storage", follow);
    return () => {
      this.#listeners.delete(listener);
      removeEventListener("storage", follow);
    };
  };

  readonly snapshot = (): Saved => {
    this.#saved ??= { ...this.#nothing, ...this.#load() };
    return this.#saved;
  };

  readonly serverSnapshot = (): Saved => this.#nothing;

  #load(saveProblem?: SaveProblem): Saved {
    try {
      this.#known = localStorage.getItem(this.#key);
      this.#read = this.#known ? toRecord(this.#known) : undefined;
      const previousRecords = toRecords(localStorage.getItem(`${this.#key}:previous`));
      return { record: this.#read, previousRecords, saveProblem };
    } catch {
      return { ...this.#nothing, saveProblem: "refused" };
    }
  }

  /** A damaged save may yet be mended, or opened by a later release, so each gets a key of its own. */
  #setAside(text: string): void {
    let number = 1;
    while (localStorage.getItem(`${this.#key}:damaged:${number}`) !== null) number++;
    localStorage.setItem(`${this.#key}:damaged:${number}`, text);
  }

  #set(saved: Saved): void {
    this.#saved = { ...this.#nothing, ...saved };
    for (const listener of this.#listeners) listener();
  }
}
