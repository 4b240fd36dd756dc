import type { Annotations } from "gridplay/engines";
import { pawnMoves, type QuoridorState } from "gridplay/engines/quoridor";
import type { ReactElement } from "react";
import { seatColor } from "../../picture/colors.ts";
import { type Cell, translateTo } from "../../picture/geometry.ts";
import { useBoard } from "./context.ts";
import { isFence } from "./hand/hand.ts";
import type { Layout } from "./picture/layout.ts";
import { COLORS } from "./picture/options.ts";
import type { SceneProps } from "./picture/Scene.tsx";
import { useView } from "./view.tsx";

/** A good move as it is drawn: a fence in its place, or an arrow from the pawn. */
export function advice(move: string, from: string): Annotations {
  return isFence(move) ? { marks: [{ at: move, tone: "good" }] } : { arrows: [{ from, to: move, tone: "good" }] };
}

/** A dot on each square that the pawn can go to. */
function stepDots(state: QuoridorState, layout: Layout): ReactElement {
  return (
    <g fill={seatColor(COLORS, state.turn)} opacity={0.75}>
      {pawnMoves(state).map((square) => (
        <circle key={square} cx={50} cy={50} r={15} transform={translateTo(layout.cellOf(square) as Cell)} />
      ))}
    </g>
  );
}

/** All that the board shows, for `Board` to draw and `Save` to keep. */
export function useScene(): SceneProps {
  const { state, canAct, annotations, match } = useBoard();
  const { layout, hasPaths, showCoordinates, suggestion, commentary, held, renderPiece } = useView();
  const hint = suggestion && advice(suggestion, state.pawns[state.turn - 1] as string);
  const added = [match && commentary?.adviceAt(match.step, state), hint].filter((each) => !!each);
  return {
    state,
    layout,
    colors: COLORS,
    annotations: added.length > 0 ? [...annotations, ...added] : annotations,
    underlay: canAct && !held?.isPicked && stepDots(state, layout),
    showPaths: hasPaths,
    showCoordinates,
    renderPiece,
  };
}
