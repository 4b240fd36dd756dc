import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

/** The command ships as a bundle, so of what the compiler wrote for it only the declarations stay. */
export function pruneBuild() {
  const folder = join(root, "dist/cli/src");
  for (const file of readdirSync(folder, { recursive: true })) if (file.endsWith(".js")) rmSync(join(folder, file));
}
