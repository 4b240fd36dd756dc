import { install } from "./run.mjs";

install();
const { inlineWorker } = await import("./inline-worker.mjs");
await inlineWorker();
