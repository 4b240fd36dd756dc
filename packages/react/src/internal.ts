// What the custom element shares with the boards. It is `#react`, which only this package can import.
export { attempt } from "./board/attempt.ts";
export { Frame } from "./board/Frame.tsx";
export { commonLabels, resolveLabels } from "./board/labels.ts";
export { NewGameOffer, Notice } from "./board/Notice.tsx";
export { defaultSeating, type Seating } from "./board/seating.ts";
export { type ListedGame, listedGames } from "./games/index.ts";
export { stepOfRecord } from "./match/history.ts";
export { isSame } from "./match/is-same.ts";
export { Style, StyleContext, type StyleTarget } from "./styles/Style.tsx";
export type { Sheet } from "./styles/sheet.ts";
