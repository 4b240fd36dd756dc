import { type QuoridorState, quoridor } from "gridplay/engines/quoridor";
import { Board, Controlled, Status, Walls } from "gridplay/react/quoridor";
import { examplesFor } from "../../console/examples.ts";
import type { GameView } from "../../game-view.ts";

export const gameView: GameView = {
  Board: ({ state, annotations, onAction }) => (
    <Controlled
      state={state as QuoridorState}
      annotations={annotations}
      // A forbidden move too must reach the student's code, which has to refuse it.
      checkMoves={false}
      onAction={onAction}
      showCoordinates="handout"
    >
      <Status />
      <Board />
      <Walls />
    </Controlled>
  ),
  intro:
    "Click a cell to call your move_pawn, or a groove to call your place_fence. Try forbidden moves too, such as dragging a fence onto another.",
  start: quoridor.start(),
  examples: () => examplesFor("quoridor"),
};
