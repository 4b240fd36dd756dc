import { HARNESS_FILES } from "../python.generated.ts";

// Each module may import those before it.
const MODULES = [
  "source",
  "steps",
  "chance",
  "folders",
  "guard",
  "modules",
  "program",
  "terminal",
  "tracer",
  "values",
  "recorder",
  "probes",
  "harness",
].map((name) => `gridplay_${name}`);

/** The modules of `python/harness` as one program, which needs no disk. JSON's strings are Python's too. */
export function harnessProgram(): string {
  return `
import sys, types
for name, text in ${JSON.stringify(MODULES.map((name) => [name, HARNESS_FILES[`${name}.py`]]))}:
    sys.modules[name] = types.ModuleType(name)
    exec(compile(text, name, "exec"), vars(sys.modules[name]))
from gridplay_harness import serve
`;
}
