#!/usr/bin/env node
import { main } from "./commands/main.ts";
import { EXIT } from "./commands/terminal.ts";
import { errorCode, fileError } from "./files/file-error.ts";

/** Nobody reads on: `head` has seen enough, or the terminal has closed. */
const READER_GONE = ["EPIPE", "EIO"];

// No fault of a stream ends the command, since it may still have a game to save.
let hasLostOutput = false;
process.stderr.on("error", () => {});
process.stdout.on("error", (error) => {
  if (hasLostOutput || READER_GONE.includes(errorCode(error))) return;
  hasLostOutput = true;
  process.stderr.write(`error: ${fileError("write", "standard output", error).message}\n`);
  process.exitCode = EXIT.badInput;
});

const exitCode = await main(process.argv.slice(2), process);
if (!hasLostOutput) process.exitCode = exitCode;
// On a normal exit Node restores the terminal's settings, and aborts if the terminal is gone.
if (exitCode === EXIT.SIGHUP && process.platform !== "win32") {
  process.once("exit", () => process.kill(process.pid, "SIGHUP"));
}
