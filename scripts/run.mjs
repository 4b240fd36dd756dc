import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

// Through npx, and not `packageManager`: its self-switch fails where registry signatures cannot be checked, and breaks git installs.
export const PNPM = "pnpm@12.30.1";

/** Runs a program at the project's root. If it fails, so does the script. */
export function run(command, args) {
  // On Windows npx is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npx";
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: "inherit", shell });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** TypeScript 7 checks and builds. Version 6 is installed beside it for the tools that need the compiler's API. */
export function tsc(...args) {
  run(process.execPath, ["node_modules/typescript-native/bin/tsc", ...args]);
}

export function install() {
  run("npx", ["--yes", PNPM, "install", "--frozen-lockfile", "--ignore-scripts"]);
}
