// An entry for the test of the reference. Each name that starts with "bare" lacks the comment that it needs.

export const bareConstant = 1;

interface BaseProps {
  readonly bareProp?: number;
}

interface BoardLabels {
  readonly plainText: string;
  readonly bareLabel: (turn: number) => string;
}

interface BoardProps extends BaseProps {
  /** Replaces a string. */
  readonly labels?: Partial<BoardLabels>;
}

const boardLabels: BoardLabels = { plainText: "Undo", bareLabel: (turn) => `Turn ${turn}` };

/** A board. */
export function Board({ labels = boardLabels }: BoardProps): string | undefined {
  return labels.plainText;
}

/** What happens. */
export type GameEvent =
  /** A pawn steps. */
  { readonly type: "step" } | { readonly type: "bare" };

/** Why a move is refused. */
export type ErrorCode =
  | "blocked" // A wall is in the way.
  | "bare";
