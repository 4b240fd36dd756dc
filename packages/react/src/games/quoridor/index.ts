export { useBoard } from "./context.ts";
export { Board } from "./parts/Board.tsx";
export { Controls } from "./parts/Controls.tsx";
export { Hint } from "./parts/Hint.tsx";
export { Message } from "./parts/Message.tsx";
export { Moves } from "./parts/Moves.tsx";
export { Players } from "./parts/Players.tsx";
export { Status } from "./parts/Status.tsx";
export { Root, type RootProps } from "./Root.tsx";
