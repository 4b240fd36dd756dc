// What the CommonJS bundle of `gridplay/node` gets in place of globals: Jest's jsdom hides Node's own.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transferableAbortController } from "node:util";

export { clearImmediate, clearTimeout, setImmediate, setTimeout } from "node:timers";
export { URL } from "node:url";
export { TextDecoder, TextEncoder } from "node:util";

// No module exports the class, and Node's own functions refuse jsdom's signals.
export const AbortController = transferableAbortController().constructor;
export const AbortSignal = new AbortController().signal.constructor;

/** The address of the ES module, from which the package's other files are found. */
export const moduleUrl = pathToFileURL(join(__dirname, "../../../cli/src/index.js")).href;
