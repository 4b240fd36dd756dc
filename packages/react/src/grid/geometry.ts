/** A square on the screen, from 0, counted from the top left. */
export type Cell = readonly [row: number, col: number];

/** A square's side in the drawing's units. Pieces are drawn in a box from 0 to this. */
export const UNIT = 100;

/** All squares as one path of rounded tiles, `gap` units apart. */
export function squaresPath(rows: number, cols: number, gap: number): string {
  const side = UNIT - gap - 20;
  const tile = `h${side}q10 0 10 10v${side}q0 10-10 10h-${side}q-10 0-10-10v-${side}q0-10 10-10z`;
  let path = "";
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) path += `M${col * UNIT + gap / 2 + 10} ${row * UNIT + gap / 2}${tile}`;
  }
  return path;
}

/** The SVG `transform` that puts a drawing on a square. */
export function translateTo([row, col]: Cell): string {
  return `translate(${col * UNIT} ${row * UNIT})`;
}

/** A seat's accent, as a CSS colour. */
export function seatColor(seat: number): string {
  return `var(--gp-seat-${seat})`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
