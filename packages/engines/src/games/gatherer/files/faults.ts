import { GridplayError } from "../../../core/contract/errors.ts";
import { MAX_SIDE } from "../rules/point.ts";

export const FORMATS = "A map is a grid of numbers from 0 to 4, as text or CSV, or a Moving AI .map file.";

export function tooLarge(what: string, line?: number): GridplayError {
  return new GridplayError("too-large", `${what}, and a map has at most ${MAX_SIDE} by ${MAX_SIDE} cells.`, line);
}
