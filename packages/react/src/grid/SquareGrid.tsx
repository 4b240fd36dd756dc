import {
  type DOMAttributes,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
  useState,
} from "react";
import { Style } from "../styles/Style.tsx";
import { variablesSheet } from "../styles/sheet.ts";
import { cursorTarget } from "./cursor.ts";
import { type Cell, clamp, UNIT } from "./geometry.ts";

/** How one square is presented. */
export interface SquareInfo {
  /** The square in its game's own terms, for drivers: `data-square`. */
  readonly id: string;
  /** Its accessible name: where it is and all that is on it. */
  readonly label: string;
  /** Whether choosing it is a legal move: `data-legal`. */
  readonly legal?: boolean;
  /** What is on it, in words that no label changes, for drivers: `data-holds`. */
  readonly holds?: string;
  /** Starts a drag of its piece. A swipe from such a square does not scroll the page. */
  readonly onPress?: (event: PointerEvent) => void;
}

export interface SquareGridProps {
  readonly rows: number;
  readonly cols: number;
  /** The frame around the squares, in drawing units, where coordinates go. */
  readonly margin: number;
  readonly label: string;
  /** How to play by keyboard, read out with the grid. */
  readonly help?: string;
  /** Where the cursor is until the user moves it. */
  readonly home: Cell;
  readonly square: (cell: Cell) => SquareInfo;
  /** A click, a tap, Enter or Space. */
  readonly onChoose: (cell: Cell) => void;
  /** A key moved the cursor to `cell`. `wanted` is where it would have gone on a grid with no edge. */
  readonly onCursor?: (cell: Cell, wanted: Cell) => void;
  /** Any other key, in lower case. Returns whether the board used it. */
  readonly onKey?: (key: string, cell: Cell) => boolean;
  /** Handlers for the whole playing area. A click whose default they prevent chooses no square. */
  readonly pointing?: DOMAttributes<HTMLElement>;
  /** How the game ended, as a banner that keeps clear of `decidedAt`. It needs ending.css. */
  readonly ending?: string;
  readonly decidedAt?: Cell;
  /** HTML over the whole playing area. */
  readonly cover?: ReactNode;
  /** The element with the `grid` role. */
  readonly gridRef?: Ref<HTMLDivElement>;
  /** SVG above the squares, for pointer targets of other shapes. */
  readonly overlay?: ReactNode;
  /** The SVG drawing. Square `[row, col]` starts at `col * UNIT, row * UNIT`. */
  readonly children: ReactNode;
}

/**
 * A drawing with an ARIA grid laid over it. Each square is an element that takes its own clicks, so a layout
 * shift or a test's synthetic event cannot misplace a move. It needs stage.css and grid.css.
 */
export function SquareGrid(props: SquareGridProps): ReactElement {
  const { rows, cols, margin, square, onChoose } = props;
  const [moved, setCursor] = useState<Cell>();
  const keepOn = ([row, col]: Cell): Cell => [clamp(row, 0, rows - 1), clamp(col, 0, cols - 1)];
  const cursor = keepOn(moved ?? props.home);
  const width = cols * UNIT + 2 * margin;
  const height = rows * UNIT + 2 * margin;
  const shape = variablesSheet({ width, height, margin });
  const viewBox = `${-margin} ${-margin} ${width} ${height}`;

  function onKeyDown(event: KeyboardEvent<HTMLElement>, cell: Cell): void {
    if (event.altKey || event.metaKey) return;
    const target = cursorTarget(event, cell);
    if (target) {
      const next = keepOn(target);
      const row = event.currentTarget.parentElement?.parentElement?.children[next[0]];
      (row?.children[next[1]] as HTMLElement | undefined)?.focus();
      props.onCursor?.(next, target);
    } else if (event.key === "Enter" || event.key === " ") onChoose(cell);
    else if (event.ctrlKey || !props.onKey?.(event.key.toLowerCase(), cell)) return;
    event.preventDefault();
  }

  function drawSquare(cell: Cell): ReactElement {
    const { id, label, legal, holds, onPress } = square(cell);
    return (
      <div
        key={cell[1]}
        role="gridcell"
        tabIndex={cell[0] === cursor[0] && cell[1] === cursor[1] ? 0 : -1}
        aria-label={label}
        data-square={id}
        data-legal={legal || undefined}
        data-holds={holds || undefined}
        onFocus={() => setCursor(cell)}
        data-draggable={onPress && true}
        onPointerDown={onPress}
        onClick={(event) => event.defaultPrevented || onChoose(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
      />
    );
  }

  return (
    <>
      <div className="gp-room" data-variables={shape.id}>
        <div
          className="gp-stage"
          data-gp-banner={props.ending}
          data-gp-banner-low={(props.ending && (props.decidedAt?.[0] ?? rows) < rows / 2) || undefined}
          {...props.pointing}
        >
          <svg className="gp-art" viewBox={viewBox} strokeWidth={7} aria-hidden="true">
            {props.children}
          </svg>
          <div
            ref={props.gridRef}
            role="grid"
            className="gp-grid"
            aria-label={props.label}
            aria-description={props.help}
          >
            {Array.from({ length: rows }, (_, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is its number
              <div key={row} role="row">
                {Array.from({ length: cols }, (_, col) => drawSquare([row, col]))}
              </div>
            ))}
          </div>
          {props.overlay && (
            <svg className="gp-over" viewBox={viewBox} aria-hidden="true">
              {props.overlay}
            </svg>
          )}
          {props.cover}
        </div>
      </div>
      <Style {...shape} />
    </>
  );
}
