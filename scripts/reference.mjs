import { generate } from "./generate.mjs";
import { writeReference } from "./reference/write.mjs";

const HOW = `Give each a /** */ comment. A label that is plain text needs none, since its default is shown.
An error code has its meaning after it, as in: | "blocked" // A wall is in the way.`;

generate();
const uncommented = await writeReference();
if (uncommented.length > 0) {
  console.error(`${uncommented.join("\n")}\n\n${uncommented.length} with no comment. ${HOW}`);
  process.exitCode = 1;
}
