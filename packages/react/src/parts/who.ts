import type { Seat } from "gridplay/engines";
import type { ReactNode } from "react";
import type { AnyBoard } from "../board/context.ts";

/** The props of a game's `Players`, beside DOM props. */
export interface PlayersProps {
  /** The app's name for each seat. */
  readonly names?: Readonly<Partial<Record<Seat, ReactNode>>>;
  /** Draws the app's own content at a seat, such as a clock. */
  readonly renderSeat?: (seat: Seat) => ReactNode;
}

/** Who sits in a seat, where that needs saying: two people at one screen are not both "You". */
export function whoIs(seat: Seat, { playAs, match, labels }: AnyBoard): string | undefined {
  if (match && !match.isPerson(seat)) return labels.computer || undefined;
  return (playAs.length === 1 && playAs[0] === seat && labels.you) || undefined;
}
