import { type Game, type GameOptions, loadFromText } from "gridplay/engines/santa";
import { inFile, readBytes } from "./read-file.ts";

/**
 * The Santa handout's `load_from_file`: reads a board file and returns its game.
 * The built-in boards are no files: give `board1` to `board3` of `gridplay/engines/santa` to `loadFromText`.
 * Throws a `GridplayError` that names the file, and the line where there is one.
 */
export function loadFromFile(filename: string | URL, options?: GameOptions): Game {
  const bytes = readBytes(filename);
  return inFile(filename, () => loadFromText(bytes, options));
}
