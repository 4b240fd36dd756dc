import { SantaMap } from "gridplay/react";

/** `theme`, `--gridplay-*` variables, and pieces of your own: SVG in a box of 100 by 100. */
export default function ChangeTheLook() {
  return (
    <SantaMap
      seed={3}
      theme="dark"
      style={{ "--gridplay-station": "#caa0f7" }}
      renderPiece={(piece) =>
        piece.type === "student" ? <path fill="currentColor" d="M50 14 86 50 50 86 14 50z" /> : undefined
      }
    />
  );
}
