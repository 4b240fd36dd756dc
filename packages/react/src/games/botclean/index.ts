export { useBoard } from "./context.ts";
export { Board } from "./parts/Board.tsx";
export { Controls } from "./parts/Controls.tsx";
export { Input } from "./parts/Input.tsx";
export { Message } from "./parts/Message.tsx";
export { Pad } from "./parts/Pad.tsx";
export { Score } from "./parts/Score.tsx";
export { Status } from "./parts/Status.tsx";
export { Root, type RootProps } from "./Root.tsx";
