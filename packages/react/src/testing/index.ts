export * from "./battle-driver.ts";
export type { BoardDriver, WaitOptions } from "./board-driver.ts";
export * from "./botclean-driver.ts";
export * from "./gatherer-driver.ts";
export * from "./quoridor-driver.ts";
export * from "./santa-driver.ts";
