import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment variable `setting`, or else the first of these programs on `PATH`. */
export function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[setting] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its path.`);
  return found;
}
