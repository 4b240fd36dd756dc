import { type Code, isSameCode } from "../runner/jobs.ts";
import { isRewrite, leastMissed } from "./versions.ts";

/** A version of the code as some tab has left it. Every release must read what an earlier one has stored. */
export interface Saved {
  readonly id: string;
  readonly savedAt: number;
  readonly files: Code;
  /** The student paused here, and then typed on. Any other version is a draft. */
  readonly isPause?: boolean;
}

const PAUSE_MS = 1000;
/** How many drafts are kept, and how many pauses. */
export const MOST_KEPT = 30;
// The browser gives the whole host about five million.
const MOST_CHARACTERS_IN_PAUSES = 300_000;

const PREFIX = "gridplay-python:";
/** The key of a site that the command writes, such as `quoridor at /homework/`. */
const SITE_KEY = /^(\w+) at \//;

const newId = (): string => Math.random().toString(36).slice(2);
const isFresh = ({ savedAt }: Saved): boolean => Math.abs(Date.now() - savedAt) < PAUSE_MS;
const nameOf = (key: string, id: string): string => `${PREFIX}${key} @${id}`;

/** A browser may forbid storage, or have no room left in it. */
export function unlessRefused<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function parse(text: string | null, main: string): Saved | undefined {
  try {
    const saved: Saved = JSON.parse(text ?? "");
    const isWhole = main in saved.files && Object.values(saved.files).every((file) => typeof file === "string");
    return isWhole && typeof saved.savedAt === "number" ? saved : undefined;
  } catch {
    return undefined;
  }
}

/**
 * One exercise's drafts, as one tab sees them. What the tab shows is in `sessionStorage`, which a reload keeps and no
 * other tab can touch. Every version is in `localStorage` under an id, and only a run of keys with no pause overwrites one.
 */
export class Drafts {
  readonly #key: string;
  readonly #main: string;
  /** The sites of 1.0.0 all stored under their game's name. Nothing tells whose those drafts are, so each site lists them. */
  readonly #formerKey: string | undefined;
  #shown: Saved | undefined;
  /** Whether this tab has typed the shown version, and so may overwrite it. */
  #isTyped = false;

  constructor(storageKey: string, main: string) {
    this.#key = storageKey;
    this.#main = main;
    this.#formerKey = SITE_KEY.exec(storageKey)?.[1];
  }

  /** The versions of all tabs, each once, the latest first. */
  list(): Saved[] {
    const all = unlessRefused(() => [...this.#stored(this.#key), ...this.#stored(this.#formerKey)]) ?? [];
    const ranked = all.sort((one, other) => Number(!!one.isPause) - Number(!!other.isPause));
    return ranked
      .filter((saved) => saved === ranked.find(({ files }) => isSameCode(files, saved.files)))
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** What this tab showed before a reload, or else the latest. */
  open(): Code | undefined {
    const found = unlessRefused(() => this.#latest(this.#key) ?? this.#inherited());
    if (!found) return undefined;
    this.#shown = found;
    unlessRefused(() => {
      sessionStorage.setItem(PREFIX + this.#key, JSON.stringify(found));
      // The tab that is typing it may yet overwrite it.
      if (isFresh(found)) this.#keep({ ...found, id: newId() });
    });
    return found.files;
  }

  /** Stores what a key or a paste has made of the code. False if the browser has refused. */
  edit(files: Code): boolean {
    const before = this.#shown;
    const isPause = !!before && !isRewrite(before.files, files);
    if (isPause && this.#isTyped && isFresh(before)) return this.#show(before.id, files, true);
    const isKept = this.#keepShown(isPause);
    return this.#show(newId(), files, true) && isKept;
  }

  /** Stores other code in place of this tab's, which stays as a draft. False if the browser has refused either. */
  replace(files: Code): boolean {
    const isKept = this.#keepShown(false);
    return this.#show(newId(), files, false) && isKept;
  }

  #stored(key: string | undefined): Saved[] {
    if (key === undefined) return [];
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(nameOf(key, "")))
      .flatMap((name) => {
        const saved = parse(localStorage.getItem(name), this.#main);
        return saved ? { ...saved, id: name.slice(nameOf(key, "").length) } : [];
      })
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  #latest(key: string): Saved | undefined {
    return parse(sessionStorage.getItem(PREFIX + key), this.#main) ?? this.#stored(key)[0];
  }

  /** Once the student has worked on at one site, the former drafts are taken to be that one's. */
  #inherited(): Saved | undefined {
    const former = this.#formerKey;
    const isClaimed = Object.keys(localStorage).some((name) => name.startsWith(`${PREFIX}${former} at /`));
    return former === undefined || isClaimed ? undefined : this.#latest(former);
  }

  #keepShown(isPause: boolean): boolean {
    const shown = this.#shown;
    return !shown || !!unlessRefused(() => this.#keep({ ...shown, id: this.#isTyped ? shown.id : newId(), isPause }));
  }

  #show(id: string, files: Code, isTyped: boolean): boolean {
    const saved = { id, savedAt: Date.now(), files };
    const isNew = id !== this.#shown?.id;
    this.#shown = saved;
    this.#isTyped = isTyped;
    const isInSession = unlessRefused(() => {
      // Were the next line refused, a reload would otherwise open an older version.
      sessionStorage.removeItem(PREFIX + this.#key);
      sessionStorage.setItem(PREFIX + this.#key, JSON.stringify(saved));
      return true;
    });
    const isStored = unlessRefused(() => {
      if (isTyped) this.#write(saved);
      else this.#keep(saved);
      if (isNew) this.#trim();
      return true;
    });
    return !!isInSession && !!isStored;
  }

  /** Stores a version for good. It takes the place of its copies, since another tab may be about to overwrite one. */
  #keep(saved: Saved): true {
    const copies = this.#stored(this.#key).filter(({ id, files }) => id !== saved.id && isSameCode(files, saved.files));
    const savedAt = Math.max(saved.savedAt, ...copies.map((copy) => copy.savedAt));
    this.#write({ ...saved, savedAt, isPause: saved.isPause && copies.every(({ isPause }) => isPause) });
    for (const copy of copies) this.#remove(copy);
    return true;
  }

  /** Where the browser has no room, pauses give way. Drafts never do. */
  #write(saved: Saved): void {
    try {
      localStorage.setItem(nameOf(this.#key, saved.id), JSON.stringify(saved));
    } catch (refusal) {
      const oldest = this.#stored(this.#key).findLast(({ isPause }) => isPause);
      if (!oldest) throw refusal;
      this.#remove(oldest);
      this.#write(saved);
    }
  }

  #remove({ id }: Saved): void {
    localStorage.removeItem(nameOf(this.#key, id));
  }

  #trim(): void {
    let all = this.#stored(this.#key);
    for (let surplus = surplusOf(all); surplus; surplus = surplusOf(all)) {
      this.#remove(surplus);
      all = all.filter((saved) => saved !== surplus);
    }
  }
}

/** The next version to go, while they are over a limit. */
function surplusOf(all: readonly Saved[]): Saved | undefined {
  const pauses = all.filter(({ isPause }) => isPause);
  const drafts = all.filter(({ isPause }) => !isPause);
  const characters = pauses.flatMap(({ files }) => Object.values(files)).reduce((sum, text) => sum + text.length, 0);
  if (pauses.length > MOST_KEPT || characters > MOST_CHARACTERS_IN_PAUSES) return leastMissed(pauses, all);
  return drafts.length > MOST_KEPT ? leastMissed(drafts, drafts) : undefined;
}
