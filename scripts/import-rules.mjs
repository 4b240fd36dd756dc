import { isBuiltin } from "node:module";
import { posix } from "node:path";

// Each package may import itself and those before it.
const LAYERS = ["engines", "react", "element", "cli"];
const SHARED = { engines: ["core"], react: ["board", "grid", "match", "pad", "teaching", "testing"] };
const ENTRIES = {
  engines: "engines/src/core",
  games: "engines/src",
  react: "react/src",
  testing: "react/src/testing",
  element: "element/src",
  node: "cli/src",
};

/** The package of a path under `packages/`, and the game whose folder it is in, if any. */
function placeOf(path) {
  const [layer, , folder, file] = path.split("/");
  const isShared = SHARED[layer]?.includes(folder);
  return { layer, isShared, game: SHARED[layer] && file && !isShared ? folder : undefined };
}

function targetOf(file, specifier) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(file), specifier);
  const [name, entry, game] = specifier.split("/");
  if (name !== "gridplay" || !ENTRIES[entry]) return undefined;
  return `${game ? `engines/src/${game}` : ENTRIES[entry]}/index.ts`;
}

/** Why `file`, a path under `packages/`, may not import `specifier`. Undefined if it may. */
export function importFault(file, specifier) {
  const from = placeOf(file);
  if (isBuiltin(specifier)) return from.layer === "cli" ? undefined : "only the command line touches Node";
  if (/^react(-dom)?($|\/)/.test(specifier) && ["engines", "cli"].includes(from.layer))
    return "it must run with no React";
  const target = targetOf(file, specifier);
  if (!target) return undefined;
  const to = placeOf(target);
  if (LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer)) return `imports run ${LAYERS.toReversed().join(" -> ")}`;
  if (to.layer !== from.layer && specifier.startsWith(".") && SHARED[to.layer]) return "use the public name";
  if (from.game && (to.game ? to.game !== from.game : specifier === "gridplay/games")) return "no game imports another";
  // A game's driver is the one file of that game outside its folder.
  if (from.isShared && to.game && !file.endsWith(`/${to.game}-driver.ts`)) return "shared code imports no game";
  return undefined;
}
