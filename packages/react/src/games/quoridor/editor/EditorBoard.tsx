import type { Annotations } from "gridplay/engines";
import type { ReactElement } from "react";
import { GameGrid, type GameSquareInfo } from "../../../grid/GameGrid.tsx";
import type { Cell } from "../../../picture/geometry.ts";
import { fencedSides, type Layout } from "../picture/layout.ts";
import { COLORS, type QuoridorLook } from "../picture/options.ts";
import { marginOf, Scene, type SceneProps } from "../picture/Scene.tsx";
import { type Draft, stateOf } from "./draft.ts";
import type { EditorLabels } from "./labels.ts";
import type { Hand } from "./use-hand.ts";

interface EditorBoardProps extends Pick<QuoridorLook, "showCoordinates" | "renderPiece"> {
  readonly draft: Draft;
  readonly layout: Layout;
  readonly hand: Hand;
  readonly labels: EditorLabels;
}

export function EditorBoard({ draft, layout, hand, labels, ...look }: EditorBoardProps): ReactElement {
  const state = stateOf(hand.preview ?? draft);
  const { rules, pawns } = state;
  const segments = state.walls.map(layout.segmentOf);
  const ring: Annotations = { marks: typeof hand.held === "number" ? [{ at: pawns[hand.held - 1] as string }] : [] };
  const scene: SceneProps = { ...look, state, layout, colors: COLORS, annotations: [ring] };

  function describe(cell: Cell): GameSquareInfo {
    const square = layout.squareAt(cell);
    const seat = pawns.indexOf(square) + 1;
    const player = seat ? labels.player(seat) : undefined;
    const label = labels.square({ square, player, fenced: fencedSides(segments, cell), legal: false, rules });
    return { id: square, label, holds: seat ? `pawn-${seat}` : undefined };
  }

  return (
    <GameGrid
      className="gp-part gp-board gp-editor-board"
      data-part="board"
      rows={state.height}
      columns={state.width}
      margin={marginOf(scene)}
      label={labels.grid}
      help={labels.help(rules)}
      home={layout.cellOf(pawns[0] as string)}
      square={describe}
      onChoose={hand.onChoose}
      onKey={hand.onKey}
      pointing={{ onPointerDown: hand.onPointerDown, onClickCapture: hand.onClickCapture }}
      gridRef={hand.gridRef}
      drawing={<Scene {...scene} />}
    />
  );
}
