import { GridplayError } from "gridplay/engines";
import type { Files } from "../python/files.ts";
import { isNotebook, notebookCode } from "../python/notebook.ts";
import type { Exercise } from "../rules/exercise.ts";

/** The last part of a path. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Only for finding ASCII words, so dropping the zeros is enough to read UTF-16. */
function roughText(content: string | Uint8Array): string {
  return typeof content === "string" ? content : new TextDecoder().decode(content.filter((byte) => byte !== 0));
}

/** The Python in a file. A notebook's text cells quote the handout, and a damaged one has none. */
export function codeOf(path: string, content: string | Uint8Array): string {
  try {
    return isNotebook(path) ? notebookCode(content) : roughText(content);
  } catch {
    return "";
  }
}

const bareCode = (text: string): string => text.replace(/""".*?"""|#[^\n]*|[\s(),]/gs, "");

/** Whether a text is still the starter, however an editor or another release has broken its lines or worded its comments. */
export const isStarter = (text: string, { starter, fileName }: Exercise): boolean =>
  bareCode(text) === bareCode(starter[fileName] ?? "");

/** Throws a `GridplayError` unless each file's path stays inside one folder. */
export function ensureFiles(files: Files): void {
  if (typeof files !== "object" || files === null) {
    throw new GridplayError("bad-options", 'files must be an object, as in { "Quoridor.py": text }.');
  }
  for (const [path, content] of Object.entries(files)) {
    if (path.split(/[/\\]/).some((part) => part === "" || part === "..") || /^[a-z]:[/\\]/i.test(path)) {
      throw new GridplayError("bad-options", `${JSON.stringify(path)} is not a path inside the solution's folder.`);
    }
    if (typeof content !== "string" && !ArrayBuffer.isView(content)) {
      throw new GridplayError("bad-options", `The content of ${path} must be text or bytes.`);
    }
  }
}

/**
 * Which file to grade: the handout's name if it has been worked on, else the one that holds the most of a solution.
 * A name alone is no proof, since a starter is often handed in beside the work.
 */
export function findMainFile(exercise: Exercise, files: Files): string | undefined {
  const { fileName, signs, starter, modules, fallbacks } = exercise;
  const ours = Object.keys({ ...starter, ...modules, ...fallbacks }).filter((name) => name !== fileName);
  const ranked = Object.entries(files)
    .filter(([path]) => /\.py$/i.test(path) || isNotebook(path))
    .map(([path, content]) => {
      const text = codeOf(path, content);
      const name = baseName(path).replace(/\.ipynb$/i, ".py");
      const found = signs.filter((sign) => sign.test(text)).length;
      const isNamed = name.toLowerCase() === fileName.toLowerCase();
      const isOnlyOurs = ours.includes(name) && found === 0;
      const merits = [
        !isStarter(text, exercise),
        isNamed && text.trim() !== "",
        found,
        name === fileName,
        !isNotebook(path),
        -path.split("/").length,
        text.length,
      ];
      return { path, isOnlyOurs, merits: merits.map(Number) };
    })
    .filter(({ isOnlyOurs }) => !isOnlyOurs);
  const difference = (one: number[], other: number[]): number =>
    one.map((merit, index) => merit - (other[index] ?? 0)).find(Boolean) ?? 0;
  return ranked.sort((one, other) => difference(other.merits, one.merits))[0]?.path;
}
