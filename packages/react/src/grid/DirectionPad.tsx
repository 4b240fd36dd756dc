import { type KeyboardEvent, memo, type ReactElement } from "react";
import { Button, type ButtonProps } from "../parts/Button.tsx";
import { DOWN_ICON, LEFT_ICON, RIGHT_ICON, UP_ICON } from "../parts/icons.ts";

const ICONS = { up: UP_ICON, left: LEFT_ICON, centre: undefined, right: RIGHT_ICON, down: DOWN_ICON };
const KEYS: Readonly<Record<string, Place>> = { w: "up", a: "left", s: "down", d: "right" };

type Place = keyof typeof ICONS;

/** The five moves of a piece that a person steers: four steps, and what it does where it stands. */
export interface PadMoves<Move extends string> {
  readonly moves: Readonly<Record<Place, Move>>;
  /** The key, in lower case, of the move in the centre. */
  readonly centreKey: string;
}

interface DirectionPadProps<Move extends string> {
  readonly layout: PadMoves<Move>;
  readonly labels: { readonly pad: string; readonly move: (move: Move) => string };
  readonly onMove: (move: Move) => void;
  readonly disabled: boolean;
  /** Whether the move in the centre is the one thing to do next. */
  readonly isCentreDue?: boolean;
  /** One more button, for the bottom corner. */
  readonly corner?: ButtonProps;
}

/** The move of a key: W, A, S, D, an arrow, or the centre's own. */
export function moveOfKey<Move extends string>({ moves, centreKey }: PadMoves<Move>, key: string): Move | undefined {
  const name = key.toLowerCase();
  if (name === centreKey) return moves.centre;
  return moves[KEYS[name] ?? (name.replace(/^arrow/, "") as Place)];
}

function Cross<Move extends string>(props: DirectionPadProps<Move>): ReactElement {
  const { layout, labels, onMove, disabled, isCentreDue } = props;

  function onKeyDown(event: KeyboardEvent): void {
    const move = moveOfKey(layout, event.key);
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onMove(move);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and resists sizing
    <div role="group" aria-label={labels.pad} onKeyDown={onKeyDown}>
      {(Object.keys(ICONS) as Place[]).map((place) => {
        const move = layout.moves[place];
        return (
          <Button
            key={place}
            command={`move-${move}`}
            label={labels.move(move)}
            icon={ICONS[place]}
            primary={place === "centre" && isCentreDue}
            disabled={disabled}
            onClick={() => onMove(move)}
          />
        );
      })}
      {props.corner && <Button {...props.corner} />}
    </div>
  );
}

/** The five moves as a cross of buttons. On a grid the arrow keys are the cursor's; here they steer. It needs pad.css. */
export const DirectionPad = memo(Cross) as typeof Cross;
