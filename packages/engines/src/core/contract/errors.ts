import type { ErrorCode } from "./error-codes.ts";

/**
 * Bad options, a bad state or a bad file. A mistake in a move is a `Refusal` instead. An unknown key is an error too,
 * in `options` and in any function's own settings. The message lists the keys that are taken.
 */
export class GridplayError extends Error {
  override readonly name: string = "GridplayError";
  /** A stable name for the kind of fault, such as `"bad-options"`. */
  declare readonly code: ErrorCode | (string & {});
  /** The line of the file, from 1, where there is one. The message names it too. */
  declare readonly line: number | undefined;

  constructor(code: ErrorCode | (string & {}), message: string, line?: number) {
    super(line === undefined ? message : `Line ${line}: ${message}`);
    this.code = code;
    this.line = line;
  }
}

/** Why an action was not played. */
export interface Refusal {
  /** Tells a refusal from a played action. */
  readonly ok: false;
  /** A stable name for the rule, such as `"blocked"`. */
  readonly code: ErrorCode | (string & {});
  /** The reason, as a sentence for the player. */
  readonly message: string;
}

/** Makes the refusal that an engine's `apply` returns. */
export function refuse(code: ErrorCode | (string & {}), message: string): Refusal {
  return { ok: false, code, message };
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
