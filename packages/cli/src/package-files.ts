import { fileURLToPath } from "node:url";
import { readBytes } from "./files/read-file.ts";

// The bundles lie as deep in `dist` as this file does in `packages`, so these hold for both.
const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url).href);

export const MANIFEST: string = beside("../../../package.json");
export const ELEMENT_SCRIPT: string = beside("../../../dist/element/gridplay.js");
export const EXERCISE_SCRIPT: string = beside("../../../dist/pages/exercise.js");
export const REPORT_SCRIPT: string = beside("../../../dist/pages/report.js");
export const PYTHON_SERVER: string = beside("../python/serve.py");

/** The text of one of these scripts, for a page that needs no other file. */
export const scriptText = (path: string): string => new TextDecoder().decode(readBytes(path));
