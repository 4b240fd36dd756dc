import { rmSync } from "node:fs";
import { join } from "node:path";
import { pack, scratch } from "./consumer.mjs";
import { RUNNERS, runTests } from "./runners.mjs";

const folder = scratch();
const source = pack(folder);
for (const [index, [name, runner]] of Object.entries(RUNNERS).entries()) {
  const { files, numPassedTests } = runTests(join(folder, `${index}`), source, runner);
  console.log(`${name}: ${numPassedTests} tests in ${files} files pass.`);
}
rmSync(folder, { recursive: true });
