"use client";

import { definePart, type Part } from "../../../board/define-part.tsx";
import { offBoardText } from "../../../board/labels.ts";
import { Button } from "../../../parts/Button.tsx";
import statusSheet from "../../../parts/status.css.generated.ts";
import { wayBack } from "../../../parts/way-back.tsx";
import { context, useBoard } from "../context.ts";
import { useTable } from "../hand/use-table.ts";
import { confirmLabel } from "../labels.ts";
import { useView } from "../view.tsx";

/** Who is to move or has won, with the buttons that finish a move: Place, Cancel and Pass. */
export const Status: Part = definePart(
  { context, name: "Status", className: "gp-status-with-buttons", sheets: [statusSheet] },
  function Status({ children, ...props }) {
    const board = useBoard();
    const { state, outcome, act, objectionTo, labels } = board;
    const { held, hold, focusGrid } = useView();
    const heading = outcome?.winner
      ? labels.won(labels.player(outcome.winner))
      : labels.turn(labels.player(state.turn));
    const { mustPass } = useTable();

    function finish(action?: string): void {
      if (action) act(action);
      else hold();
      focusGrid();
    }

    return (
      <div {...props} data-over={!!outcome || undefined}>
        <p>{offBoardText(board) ?? heading}</p>
        {held && !objectionTo(held.move) && (
          <Button command="place" label={confirmLabel(labels, held.move)} primary onClick={() => finish(held.move)} />
        )}
        {held && <Button command="cancel" label={labels.cancel} onClick={finish} />}
        {mustPass && <Button command="pass" label={labels.pass} primary onClick={() => finish("pass")} />}
        {!held && wayBack(board)}
        {children}
      </div>
    );
  },
);
