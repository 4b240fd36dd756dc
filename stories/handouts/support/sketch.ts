import { BikeStation, Board, Player, type SantaState } from "gridplay/engines/santa";

/** A picture of players and stations that are on no board, as in the first three exercises. */
export function sketch(...things: readonly (Player | BikeStation)[]): SantaState {
  const board = new Board(5, 5);
  for (const { position, bikeNumber } of things.filter((thing) => thing instanceof BikeStation)) {
    board.createBikeStation(...position, bikeNumber);
  }
  return {
    ...board.toState(),
    players: things.filter((thing) => thing instanceof Player).map((player) => ({ ...player })),
  };
}
