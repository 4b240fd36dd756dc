export { Controlled, type ControlledProps } from "./Controlled.tsx";
export { useBoard } from "./context.ts";
export { Board } from "./parts/Board.tsx";
export { Controls, Message, Save } from "./parts/common.ts";
export { Moves } from "./parts/Moves.tsx";
export { Status } from "./parts/Status.tsx";
export { Picture } from "./picture/Picture.tsx";
export { Root, type RootProps } from "./Root.tsx";
