import { type Command, InvalidArgumentError } from "commander";
import { GridplayError, messageOf } from "gridplay/engines";

const LONGEST_TIMEOUT_SECONDS = 86_400;

/** Reads a whole number. */
export function integer(text: string): number {
  if (/^[-+]?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

/** Reads a whole number from `min` up. */
export function atLeast(min: number): (text: string) => number {
  return (text) => {
    if (integer(text) >= min) return integer(text);
    throw new InvalidArgumentError(`It must be ${min} or more.`);
  };
}

function seconds(text: string): number {
  const value = Number(text.replace(/s$/, ""));
  if (value >= 0.001 && value <= LONGEST_TIMEOUT_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number of seconds from 0.001 to ${LONGEST_TIMEOUT_SECONDS}.`);
}

/** Collects the values of a flag that is repeated, or given a list with commas. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(",")];
}

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    if (!/^\s*[[{]/.test(text)) return text;
    throw new InvalidArgumentError(`It is not valid JSON: ${messageOf(thrown)}`);
  }
}

/** Collects `name=value` pairs and JSON objects into one object. */
export function nameAndValue(text: string, earlier: object = {}): object {
  if (/^\s*\{/.test(text)) return { ...earlier, ...(parseValue(text) as object) };
  const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Write it as name=value, or as a JSON object.");
  return { ...earlier, [name]: parseValue(value) };
}

/** The flags that set a game up. */
export interface SetupFlags {
  readonly option?: object;
  readonly maxSteps?: number;
}

export function addOptionFlag(command: Command): Command {
  return command.option(
    "-o, --option <name=value>",
    "a game's option, as JSON or text, which wins over the file; repeat it, or give a JSON object",
    nameAndValue,
  );
}

export function addStepLimitFlag(command: Command): Command {
  return command.option("--max-steps <n>", "stop a game after so many actions", atLeast(0));
}

/** The flags of the commands that run other people's programs. */
export interface ClassFlags {
  readonly each?: string;
  readonly jobs?: number;
  readonly timeout: number;
  readonly csv?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Declares the `ClassFlags` that only these commands have. `step` is what the timeout is for. */
export function addClassFlags(command: Command, step: string, timeoutMs: number): void {
  command
    .option("--each <pattern>", "take every file that matches, such as 'subs/*/bot.py' (in quotes), in either case")
    .option("-j, --jobs <n>", "how many programs run at once (default: one for each processor)", atLeast(1))
    .option("--timeout <seconds>", `the time for each ${step}`, seconds, timeoutMs / 1000)
    .option("--csv <file>", "write a row for each submission as it finishes");
}

/** Declares the flags that every command has. */
export function addCommonFlags(command: Command, examples: string): void {
  command
    .option("--force", "overwrite files that exist")
    .option("--json", "print the result as JSON")
    .addHelpText("after", `\nExamples:${examples}`);
}

/** The error for flags that do not go together. */
export function usageError(message: string): GridplayError {
  return new GridplayError("usage", message);
}
