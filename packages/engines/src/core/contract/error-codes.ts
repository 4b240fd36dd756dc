/**
 * The `code` of each refusal and error of gridplay's own. An engine of yours may use any other text.
 *
 * A move is refused with one of these. The handouts' classes have no refusals, and throw some of them.
 *
 * - `bad-action`: it is not an action of this game.
 * - `game-over`, `not-your-turn`, `chance-to-act`: the game has ended, or another seat or chance is to act.
 * - `off-board`, `blocked`, `occupied`: the place is off the board, or behind a wall or an obstacle, or taken.
 * - `out-of-reach`, `must-move`: the square is too far, or a player who has a move did not make one.
 * - `no-walls`, `overlap`, `fair-play`: the player has no wall, another is in its way, or it would shut a pawn in.
 * - `no-bike`, `no-energy`: a ride needs a bike and 2 energy.
 * - `no-game`, `secret`: Santa's state is only a diagram, or his move was tried on the students' view.
 * - `not-free`: a new resource is not on a free cell near its generator.
 * - `no-such-member`, `dead`, `cannot-act`: that member of a team does not exist, is dead, or is not to act.
 * - `bad-picks`, `act-failed`: a turn's picks do not fit the draws of its `act`, or that `act` threw.
 *
 * A file, a record or a link is refused with one of these.
 *
 * - `bad-file`, `bad-encoding`, `too-large`: it cannot be understood, is not UTF-8 or UTF-16, or is over a limit.
 * - `bad-record`, `bad-link`, `bad-position`, `bad-rubric`: that record, link, Quoridor position or rubric is faulty.
 * - `newer-format`, `wrong-game`: the record needs a newer gridplay, or is of another game.
 * - `illegal-action`: a stored move breaks the rules.
 * - `not-loaded`: the element could not fetch or open its record.
 *
 * A call throws one of these for a wrong argument.
 *
 * - `bad-options`, `bad-state`, `bad-seed`, `bad-step`, `bad-value`: that argument is unknown, faulty or out of range.
 * - `bad-props`, `bad-attribute`: so is a component's prop, or the element's attribute.
 * - `bad-example`, `bad-measure`: a walkthrough's source cannot be split, or a comparison's measure gave no number.
 * - `bad-grid`, `no-room`: the value is not a grid, or a world has no free cell for a piece.
 * - `bad-board`, `hidden-cells`: BotClean's rows are faulty, or `planRoute` cannot see them all.
 * - `bad-type`, `unknown-type`, `bad-member`: a battle's class is faulty or unknown, or a member is no `Villager`.
 * - `bad-amount`, `bad-field`: a villager's number is not finite, or its field cannot be kept in a state.
 * - `empty-range`, `nobody`, `not-chance`: there is nothing or nobody to draw, or it is not chance's turn.
 * - `unknown-game`, `unknown-bot`, `unknown-seat`: there is none of that name.
 * - `wrong-seat`, `empty-seat`, `no-seats`: the bot cannot play that seat, a seat has no bot, or the game has none.
 *
 * The command, the judge and the grader stop with one of these.
 *
 * - `usage`: the command's arguments are wrong.
 * - `cannot-read`, `cannot-write`, `file-exists`, `no-files`: a path cannot be used, is taken, or matches nothing.
 * - `no-command`, `no-python`, `no-check`: the program cannot be run, Python is missing, or the game has no check.
 * - `game-stopped`, `not-graded`: gridplay or the machine failed, and not the bot or the student.
 */
export type ErrorCode =
  | "act-failed"
  | "bad-action"
  | "bad-amount"
  | "bad-attribute"
  | "bad-board"
  | "bad-encoding"
  | "bad-example"
  | "bad-field"
  | "bad-file"
  | "bad-grid"
  | "bad-link"
  | "bad-measure"
  | "bad-member"
  | "bad-options"
  | "bad-picks"
  | "bad-position"
  | "bad-props"
  | "bad-record"
  | "bad-rubric"
  | "bad-seed"
  | "bad-state"
  | "bad-step"
  | "bad-type"
  | "bad-value"
  | "blocked"
  | "cannot-act"
  | "cannot-read"
  | "cannot-write"
  | "chance-to-act"
  | "dead"
  | "empty-range"
  | "empty-seat"
  | "fair-play"
  | "file-exists"
  | "game-over"
  | "game-stopped"
  | "hidden-cells"
  | "illegal-action"
  | "must-move"
  | "newer-format"
  | "no-bike"
  | "no-check"
  | "no-command"
  | "no-energy"
  | "no-files"
  | "no-game"
  | "no-python"
  | "no-room"
  | "no-seats"
  | "no-such-member"
  | "no-walls"
  | "nobody"
  | "not-chance"
  | "not-free"
  | "not-graded"
  | "not-loaded"
  | "not-your-turn"
  | "occupied"
  | "off-board"
  | "out-of-reach"
  | "overlap"
  | "secret"
  | "too-large"
  | "unknown-bot"
  | "unknown-game"
  | "unknown-seat"
  | "unknown-type"
  | "usage"
  | "wrong-game"
  | "wrong-seat";
