/** A tree search, as the deepening loop at the root drives it. */
export interface Searcher {
  /** The moves worth trying at the root, likeliest first. */
  rootMoves(): number[];
  /**
   * What a root move is worth to its player, looking `depth` plies ahead. A result of `toBeat` or less says only
   * that the move is no better. `rank` is the move's place in the order, from 0. It yields when the budget pauses.
   */
  score(move: number, depth: number, toBeat: number, rank: number): Generator<void, number>;
  /** The play expected from the move that was scored last, that move first. */
  line(): number[];
}
