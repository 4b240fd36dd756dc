// One line for each game. It makes the game known to the command line, the custom element and the file viewer.

export { battleKit } from "./battle/kit.ts";
export { botcleanKit } from "./botclean/kit.ts";
export { gathererKit } from "./gatherer/kit.ts";
export { quoridorKit } from "./quoridor/kit.ts";
export { santaKit } from "./santa/kit.ts";
