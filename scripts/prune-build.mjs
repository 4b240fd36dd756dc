import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

/** These ship as bundles, so of what the compiler wrote for them only the declarations stay. */
export function pruneBuild() {
  for (const folder of ["dist/cli/src", "dist/pages/src", "dist/python/src"].map((path) => join(root, path))) {
    for (const file of readdirSync(folder, { recursive: true })) if (file.endsWith(".js")) rmSync(join(folder, file));
  }
}
