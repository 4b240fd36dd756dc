import { readdirSync, readFileSync } from "node:fs";
import { execaSync } from "execa";

/** Windows has no process groups. */
export const HAS_GROUPS: boolean = process.platform !== "win32";

// A stray may start another while it is being killed.
const MOST_SWEEPS = 20;

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

/** Ends a process that leads its own group, and all that it started there. */
export function killTree(pid: number): void {
  if (HAS_GROUPS) kill(-pid);
  else execaSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { reject: false });
}

function listProcesses(): string[] {
  return process.platform === "linux" ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
}

function carries(pid: string, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(mark);
  } catch {
    return false;
  }
}

/**
 * A daemon leaves its group and loses its parent, but keeps its environment.
 * Returns the function that ends each process, started from now on, with `mark` in its environment. Linux only.
 */
export function watchForStrays(mark: string): () => void {
  const older = new Set(listProcesses());
  return () => {
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      const strays = listProcesses().filter((pid) => !older.has(pid) && carries(pid, mark));
      if (strays.length === 0) return;
      for (const pid of strays) kill(Number(pid));
    }
  };
}
