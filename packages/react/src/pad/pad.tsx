import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { button } from "../board/parts.tsx";

const ARROWS = { up: "m6 15 6-7 6 7", left: "m15 6-7 6 7 6", right: "m9 6 7 6-7 6", down: "m6 9 6 7 6-7" };
const PLACES = ["up", "left", "centre", "right", "down"] as const;
const KEYS: Readonly<Record<string, Place>> = { w: "up", a: "left", s: "down", d: "right" };

type Place = (typeof PLACES)[number];

/** The five moves of a piece that a person steers: four steps, and what it does where it stands. */
export interface PadMoves<Move extends string> {
  readonly moves: Readonly<Record<Place, Move>>;
  /** The key, in lower case, of the move in the centre. */
  readonly centreKey: string;
}

export interface PadOptions<Move> {
  readonly labels: { readonly pad: string; readonly move: (move: Move) => string };
  readonly onMove: (move: Move) => void;
  readonly disabled: boolean;
  /** Whether the move in the centre is the one thing to do next. */
  readonly isCentreDue?: boolean;
  /** One more button, for the bottom corner. */
  readonly corner?: ReactNode;
}

/** The move of a key: W, A, S, D, an arrow, or the centre's own. */
export function moveOfKey<Move extends string>({ moves, centreKey }: PadMoves<Move>, key: string): Move | undefined {
  const name = key.toLowerCase();
  if (name === centreKey) return moves.centre;
  return moves[KEYS[name] ?? (name.replace(/^arrow/, "") as Place)];
}

/** The five moves as a cross of buttons. On a grid the arrow keys are the cursor's; here they steer. */
export function pad<Move extends string>(
  layout: PadMoves<Move>,
  { labels, onMove, disabled, isCentreDue, corner }: PadOptions<Move>,
): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    const move = moveOfKey(layout, event.key);
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onMove(move);
  }

  function key(place: Place): ReactElement {
    const move = layout.moves[place];
    const look = place === "centre" ? { primary: isCentreDue } : { icon: ARROWS[place] };
    return (
      <span key={place} style={{ gridArea: place }}>
        {button(`move-${move}`, labels.move(move), () => onMove(move), { ...look, disabled })}
      </span>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and resists sizing
    <div role="group" aria-label={labels.pad} className="gp-pad" onKeyDown={onKeyDown}>
      {PLACES.map(key)}
      {corner && <span className="gp-pad-corner">{corner}</span>}
    </div>
  );
}
