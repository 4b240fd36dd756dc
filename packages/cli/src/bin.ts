#!/usr/bin/env node
import { main } from "./commands/main.ts";

// A reader that has seen enough, as `head` has, must not cost the files that are still to be written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

process.exitCode = await main(process.argv.slice(2), process);
