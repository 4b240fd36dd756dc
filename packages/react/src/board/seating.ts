import type { Seat } from "gridplay/engines";

/** Who plays a game when an app does not say. `Bots` is that game's `Seats`. */
export interface UsualSeating<Bots> {
  /** The bot for each seat that the user leaves. */
  readonly bots: Bots;
  /** The user's seats. */
  readonly playAs: readonly Seat[];
  /** Whether the bots sit in the user's seats too. The match then waits for either. */
  readonly isShared?: boolean;
}

export interface Seating<Bots> {
  readonly seats?: Bots;
  readonly playAs?: readonly Seat[];
  readonly autoPlay?: boolean;
}

/** Fills in what an app left out. With no `usual` seating, people play every seat. */
export function defaultSeating<Bots extends object>(
  usual: UsualSeating<Bots> | undefined,
  { seats, playAs, autoPlay }: Seating<Bots>,
): Seating<Bots> {
  if (seats || !usual) return { seats, playAs, autoPlay };
  if (usual.isShared && !playAs) return { seats: usual.bots, playAs: usual.playAs, autoPlay: autoPlay ?? false };
  const taken = playAs ?? usual.playAs;
  const others = Object.entries(usual.bots).filter(([seat]) => !taken.includes(Number(seat)));
  return { seats: Object.fromEntries(others) as Bots, playAs, autoPlay };
}
