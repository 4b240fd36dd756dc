/** The `code` of each refusal and error of gridplay's own. An engine of yours may use any other text. */
export type ErrorCode =
  // A move is refused with one of these. The handouts' classes, which have no refusals, throw some of them.
  | "act-failed" // A villager's `act` threw.
  | "bad-action" // It is not an action of this game.
  | "bad-picks" // A turn's picks do not fit the draws of its `act`.
  | "blocked" // A wall or an obstacle is in the way.
  | "cannot-act" // That member of a team is not the one to act.
  | "chance-to-act" // Chance acts next.
  | "dead" // That member of a team is dead.
  | "fair-play" // The wall would shut a pawn in.
  | "game-over" // The game has ended.
  | "must-move" // A player who has a move must make one.
  | "no-bike" // The station has no bike left.
  | "no-energy" // A ride takes 2 energy.
  | "no-game" // Santa's state is only a diagram.
  | "no-such-member" // The team has no member at that index.
  | "no-walls" // The player has no wall left.
  | "not-free" // A new resource is not on a free cell near its generator.
  | "not-your-turn" // Another seat is to act.
  | "occupied" // Another piece is on the square.
  | "off-board" // The place is off the board.
  | "out-of-reach" // The square is too far away.
  | "overlap" // Another wall is in the way.
  | "secret" // Santa's move was tried on the students' view.
  // A file, a record or a link is refused with one of these.
  | "bad-encoding" // The bytes are not UTF-8, or UTF-16 with a byte order mark.
  | "bad-file" // The file cannot be understood.
  | "bad-link" // The share link is damaged or cut short.
  | "bad-position" // The Quoridor position is malformed or illegal.
  | "bad-record" // The record is not JSON, or lacks a field.
  | "bad-rubric" // The rubric is faulty.
  | "illegal-action" // A stored move breaks the rules.
  | "newer-format" // The record needs a newer gridplay.
  | "not-loaded" // The element could not fetch or open its record.
  | "too-large" // The input is over a limit.
  | "wrong-game" // The record is of another game.
  // A call throws one of these for a wrong argument.
  | "bad-amount" // A villager's number is not finite.
  | "bad-attribute" // An attribute of the element is faulty.
  | "bad-board" // BotClean's rows are faulty.
  | "bad-example" // A walkthrough's source cannot be split into cells.
  | "bad-field" // A villager's field cannot be kept in a state.
  | "bad-grid" // The value is not a grid.
  | "bad-measure" // A comparison's measure gave no number.
  | "bad-member" // A team was given something that is not a `Villager`.
  | "bad-options" // An option is unknown or out of range.
  | "bad-props" // A component's prop is faulty.
  | "bad-seed" // The seed is not a whole number.
  | "bad-state" // The state is not a possible one of this game.
  | "bad-step" // The game has no such step.
  | "bad-type" // A class is no `Villager`, or two classes have one name.
  | "bad-value" // Another argument is faulty.
  | "empty-range" // There is nothing to draw from.
  | "empty-seat" // The seat to act has no bot.
  | "hidden-cells" // `planRoute` cannot see the whole board.
  | "no-room" // The world has no free cell for a piece.
  | "no-seats" // The game has no seats.
  | "nobody" // The team has no living, or no dead, member to draw.
  | "not-chance" // It is not chance's turn.
  | "unknown-bot" // The game has no bot of that name.
  | "unknown-game" // There is no game of that name.
  | "unknown-seat" // The game has no such seat.
  | "unknown-type" // The battle has no class of that name.
  | "wrong-seat" // The bot cannot play that seat.
  // The command, the judge and the grader stop with one of these.
  | "cannot-read" // A file cannot be read.
  | "cannot-write" // A file cannot be written.
  | "file-exists" // The file exists, and `--force` was not given.
  | "game-stopped" // A built-in bot or the machine failed, and not the judged program.
  | "no-check" // The game has no rules to grade by.
  | "no-command" // The program cannot be run.
  | "no-files" // No file matches.
  | "no-python" // Python is missing.
  | "not-graded" // gridplay or the machine failed, and not the student.
  | "usage"; // The command's arguments are wrong.
