import { BotCleanBoard } from "gridplay/react";

/** `theme`, `--gridplay-*` variables, and pieces of your own: SVG in a box of 100 by 100. */
export default function ChangeTheLook() {
  return (
    <BotCleanBoard
      options={{ variant: "classic" }}
      seed={7}
      theme="dark"
      style={{ "--gridplay-dirt": "seagreen" }}
      renderPiece={({ type }) =>
        type === "dirt" ? <path fill="currentColor" d="M18 82C14 36 44 16 84 16c0 44-22 70-66 66z" /> : undefined
      }
    />
  );
}
