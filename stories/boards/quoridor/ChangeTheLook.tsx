import { QuoridorBoard } from "gridplay/react";

const actions = "e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h f4 f4h".split(" ");

/** `theme`, `--gridplay-*` variables, and pieces of your own: SVG in a box of 100 by 100. */
export default function ChangeTheLook() {
  return (
    <QuoridorBoard
      options={{ rules: "official" }}
      actions={actions}
      theme="dark"
      style={{ "--gridplay-radius": "0px", "--gridplay-seat-2": "gold" }}
      renderPiece={(piece) =>
        piece.type === "pawn" ? (
          <path fill="currentColor" d={piece.seat === 1 ? "M50 16 84 80H16z" : "M50 14 86 50 50 86 14 50z"} />
        ) : undefined
      }
    />
  );
}
