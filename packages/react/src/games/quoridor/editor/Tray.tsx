import type { ReactElement, ReactNode } from "react";
import { Button } from "../../../parts/Button.tsx";
import { seatColor } from "../../../picture/colors.ts";
import { COLORS } from "../picture/options.ts";
import { Pawn } from "../picture/pieces.tsx";
import { type Draft, OFF_BOARD, type Piece, withPawn } from "./draft.ts";
import type { EditorLabels } from "./labels.ts";
import type { Hand } from "./use-hand.ts";

interface TrayProps {
  readonly draft: Draft;
  readonly hand: Hand;
  readonly labels: EditorLabels;
  change(next: Draft): void;
}

/** The pieces, to drag to the board or to pick up. */
export function Tray({ draft, hand, labels, change }: TrayProps): ReactElement {
  const { held, hold } = hand;

  function tile(piece: Piece, label: string, color: string, drawing: ReactNode): ReactElement {
    return (
      <button
        key={piece}
        type="button"
        className="gp-button gp-editor-tile"
        data-command={piece}
        aria-label={label}
        title={label}
        aria-pressed={held === piece}
        onPointerDown={(event) => hand.drag(event, piece)}
        onClick={() => hold(held === piece ? undefined : piece)}
      >
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <g color={color} fill="currentColor">
            {drawing}
          </g>
        </svg>
      </button>
    );
  }

  function takeOff(): void {
    change(withPawn(draft, held as number, OFF_BOARD));
    hold();
  }

  const seats = draft.pawns.map((_, index) => index + 1);
  const { rules } = draft.options;
  return (
    <div className="gp-row">
      {seats.map((seat) =>
        tile(seat, labels.pawn(labels.player(seat)), seatColor(COLORS, seat), <Pawn seat={seat} colors={COLORS} />),
      )}
      {tile("h", labels.fence("h", rules), COLORS.fence, <rect x={10} y={41} width={80} height={18} rx={7} />)}
      {tile("v", labels.fence("v", rules), COLORS.fence, <rect x={41} y={10} width={18} height={80} rx={7} />)}
      <Button
        command="take-off"
        label={labels.takeOff}
        disabled={typeof held !== "number" || draft.pawns[held - 1] === OFF_BOARD}
        onClick={takeOff}
      />
    </div>
  );
}
