import { generate } from "./generate.mjs";
import { tsc } from "./run.mjs";

generate();

// Each package is checked with only the globals it may use; the root project adds the stories.
for (const project of ["engines", "check", "react", "python", "element", "pages", "cli"]
  .map((name) => `packages/${name}`)
  .concat(".")) {
  tsc("-p", project);
}
