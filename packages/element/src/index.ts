import { defineElement } from "./define.ts";

export type { BotsBySeat, GridplayBoardElement, GridplayEventDetails, GridplayEventMap } from "./types.ts";

defineElement();
