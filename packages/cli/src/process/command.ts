import { accessSync, constants } from "node:fs";
import { basename, delimiter, dirname, resolve } from "node:path";
import { execa } from "execa";
import { GridplayError } from "gridplay/engines";
import { kindOf } from "../files/read-file.ts";

/** A command line that means the same in any working folder. */
export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

const PYTHON_ENVIRONMENT = {
  PYTHONUNBUFFERED: "1", // `print` without `flush` still answers.
  PYTHONDONTWRITEBYTECODE: "1", // No __pycache__ in a student's folder.
  PYTHONIOENCODING: "utf-8",
  PYTHONHASHSEED: "0", // A set has the same order in each run.
};
const HAS_SEPARATOR = /[/\\]/;
const SHIM_TIMEOUT_MS = 30_000;

/** The Microsoft Store installs a program as an alias, which runs, but whose kind `stat` cannot tell. */
function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return kindOf(path) !== "folder";
  } catch {
    return false;
  }
}

/** The absolute path of a program. Throws a `GridplayError` if there is none. */
export function findProgram(name: string, cwd: string): string {
  const folders = HAS_SEPARATOR.test(name) ? ["."] : (process.env.PATH ?? "").split(delimiter);
  const endings = ["", ...(process.env.PATHEXT?.split(";") ?? [])];
  const found = folders.flatMap((folder) => endings.map((end) => resolve(cwd, folder, name + end))).find(isProgram);
  if (found) return found;
  const cause =
    kindOf(resolve(cwd, name)) === "file"
      ? `put its interpreter first, as in "python3 ${name}", or make it executable and give its path`
      : "there is no such program";
  throw new GridplayError("no-command", `Cannot run ${name}: ${cause}.`);
}

/** A version manager's shim picks its Python by the working folder, and takes ten times as long to start. */
async function skipShim(file: string, cwd: string): Promise<string> {
  if (basename(dirname(file)) !== "shims" || !/^python[\d.]*$/.test(basename(file))) return file;
  const options = { cwd, reject: false, stdin: "ignore", timeout: SHIM_TIMEOUT_MS } as const;
  const { stdout } = await execa(file, ["-E", "-c", "import sys; print(sys.executable)"], options);
  return isProgram(stdout) ? stdout : file;
}

/** A bare word that happens to name a folder, like the `run` of `go run`, is left alone. */
function anchor(argument: string, previous: string | undefined, cwd: string): string {
  const [, flag = "", path = ""] = /^(--?[\w-]+=)?(.*)$/s.exec(argument) ?? [];
  const kind = path && previous !== "-m" ? kindOf(resolve(cwd, path)) : undefined;
  const meantAsPath = HAS_SEPARATOR.test(path) || path.startsWith(".") || /^-(cp|classpath)$/.test(previous ?? "");
  return kind === "file" || (kind === "folder" && meantAsPath) ? flag + resolve(cwd, path) : argument;
}

/** Finds the program, and makes each argument that names a file absolute. Throws a `GridplayError` if there is no such program. */
export async function resolveCommand([name, ...args]: readonly string[], cwd: string): Promise<Command> {
  if (!name) throw new GridplayError("no-command", "The command is empty.");
  const { CLASSPATH = cwd, PYTHONPATH } = process.env;
  // `java Bot` and `python3 -m bot` look in the working folder without naming a file.
  const modules = args.includes("-m") && { PYTHONPATH: PYTHONPATH ? cwd + delimiter + PYTHONPATH : cwd };
  return {
    file: await skipShim(findProgram(name, cwd), cwd),
    args: args.map((argument, index) => anchor(argument, args[index - 1], cwd)),
    env: { ...PYTHON_ENVIRONMENT, CLASSPATH, ...modules },
  };
}
