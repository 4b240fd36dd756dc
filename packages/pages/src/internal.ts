// What the command takes from this package. It is `#pages`, which users cannot import.
export { exercisePage } from "./exercise/page.ts";
export { replayPage } from "./replay-page.ts";
export { checkWithEvidence, type Evidence } from "./report/evidence.ts";
export { reportPage } from "./report/page.tsx";
