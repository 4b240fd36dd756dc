import { tsc } from "./run.mjs";

// Each package is checked with only the globals it may use; the root project adds the stories.
for (const project of ["packages/engines", "packages/react", "packages/element", "packages/cli", "."]) {
  tsc("-p", project);
}
