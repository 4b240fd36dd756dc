import type { FileItem, Named, Unopened } from "./items.ts";
import { withoutEnding } from "./names.ts";

/** What is kept of a Python file or a notebook until its student's turn. */
export interface Code {
  /** How many of the exercise's signs it shows. */
  readonly signs: number;
  /** Whether it is empty, or still the starter. */
  readonly isUntouched: boolean;
  /** Every word of its import statements. */
  readonly imports: ReadonlySet<string>;
  readonly digest: string;
}

/** A file, with what it holds if that is code. */
export interface File extends FileItem {
  readonly code?: Code;
}

/** A folder or a zip, without its clutter. A zip's name has no `.zip`. */
export interface Folder extends Named {
  readonly kind: "folder";
  readonly entries: readonly Entry[];
  readonly isZip: boolean;
  readonly isRepository: boolean;
}

/** Anything in a download that has been surveyed. */
export type Entry = File | Folder | Unopened;

/** A plain folder with these entries. */
export function folderOf({ name, place }: Named, entries: readonly Entry[]): Folder {
  return { kind: "folder", name, place, entries, isZip: false, isRepository: false };
}

export const isFolder = (entry: Entry): entry is Folder => entry.kind === "folder";

/** Whether it is a file with no code, such as a PDF. */
export const isDocument = (entry: Entry): boolean => entry.kind === "file" && !entry.code;

export const codeIn = (entry: Entry): Code | undefined => (entry.kind === "file" ? entry.code : undefined);

/** A folder's name, or a file's without its ending. */
export const stemOf = (entry: Entry): string => (isFolder(entry) ? entry.name : withoutEnding(entry.name));

/** All but the folders, at any depth. */
export function leavesOf(entry: Entry): (File | Unopened)[] {
  return isFolder(entry) ? entry.entries.flatMap(leavesOf) : [entry];
}

/** Where some entries lie, in words. */
export function placesOf(entries: readonly Named[]): string {
  return entries.map(({ place, name }) => place || name).join(", ");
}
