import { type Command, Option } from "commander";
import type { GameKit } from "gridplay/engines";
import { toSvg } from "gridplay/figure";
import { findGame } from "gridplay/games";
import type { AnyMatch } from "../any-game.ts";
import { writeAtomically } from "../files/write-file.ts";
import { findSeat } from "../seats.ts";
import { ensureOnBoard } from "./annotated-squares.ts";
import { atLeast, nameAndValue, usageError } from "./arguments.ts";
import { playSeats } from "./play-seats.ts";
import { ensureOutputs } from "./save.ts";
import { addStartFlags, chooseBots, type StartFlags, startMatch } from "./start-match.ts";
import type { Terminal } from "./terminal.ts";

interface FigureFlags extends StartFlags {
  readonly step?: number;
  readonly out?: string;
  readonly force?: boolean;
  readonly theme?: "light" | "dark" | "print";
  readonly viewer?: string;
  readonly width?: number;
  readonly draw?: object;
}

const EXAMPLES = `
Examples:
  gridplay figure quoridor moves.txt --step 12 --theme print --out exam.svg
  gridplay figure santa board1.txt --seed 3 --step 20 --viewer all --out chase.svg
  gridplay figure gatherer map.txt --draw showNumbers=true --out map.svg
  gridplay figure quoridor --draw 'annotations={"arrows":[{"from":"e1","to":"e2"}],"marks":[{"at":"e9"}]}'

A square is "e4" in Quoridor, whichever coordinates are shown. It is [x, y] from 1 for Santa, {"x": 0, "y": 0} for the
gatherer, "A1" for a member in a battle, and [row, column] from 0 in BotClean.
If the file has no moves, or --bot is given, bots play up to --step.`;

/** Bots play up to the step, unless the file has moves of its own and no bot is asked for. */
async function goToStep(kit: GameKit, match: AnyMatch, step: number, flags: FigureFlags): Promise<void> {
  if (step > match.length && (match.length === 0 || flags.bot)) {
    match.seek(match.length);
    const players = {
      bots: chooseBots(kit, match.state, flags),
      person: undefined,
      maxSteps: step - match.length,
      signal: new AbortController().signal,
    };
    await playSeats(match, players, () => {});
  }
  if (step > match.length) throw usageError(`There is no step ${step}: the game ends at step ${match.length}.`);
  match.seek(step);
}

function viewerOf(kit: GameKit, match: AnyMatch, wanted: string | undefined): number | "all" {
  // A state does not tell of a resignation, after which there are no secrets either.
  if (wanted === undefined) return match.outcome ? "all" : 1;
  return wanted === "all" ? wanted : findSeat(kit, match.state, wanted);
}

async function figure(game: string, file: string | undefined, flags: FigureFlags, terminal: Terminal): Promise<void> {
  const { out, force = false, theme, width } = flags;
  if (out && /\.(png|jpe?g|pdf)$/i.test(out))
    throw usageError(`A figure is an SVG file, so ${out} would not open. Name it .svg.`);
  const kit = findGame(game);
  ensureOutputs([out], force);
  const match = startMatch(kit, file, flags, terminal);
  const isNew = match.length === 0;
  await goToStep(kit, match, flags.step ?? match.step, flags);
  const options = { theme, width, viewer: viewerOf(kit, match, flags.viewer), ...flags.draw };
  const svg = toSvg(kit.engine.id, match.state, options);
  ensureOnBoard(kit.engine.id, match.state, options);
  if (out === undefined) terminal.streams.stdout.write(svg);
  else writeAtomically(out, svg, force);
  const { seed, drawn } = match.record(0);
  if (isNew && flags.seed === undefined && (drawn || match.length > 0)) terminal.note(`The seed was ${seed}.`);
}

/** Declares `gridplay figure`. */
export function addFigure(program: Command, terminal: Terminal): void {
  const command = program
    .command("figure")
    .description("draw a position as an SVG file")
    .argument("<game>", "which game")
    .argument("[file]", "a board, a map, a move list, a record or a share link")
    .option("--step <n>", "draw the position after so many actions (default: the file's last)", atLeast(0))
    .option("--out <file>", "where to write it (default: standard output)")
    .addOption(new Option("--theme <name>", "its colours").choices(["light", "dark", "print"]))
    .option("--viewer <seat>", 'whose view to draw until the game is over: a seat, or "all" (default: 1)')
    .option("--width <pixels>", "its width (default: 720)", atLeast(1))
    .option(
      "--draw <name=value>",
      "another option of the picture, such as flipped=true or annotations; repeat it, or give a JSON object",
      nameAndValue,
    )
    .option("--force", "overwrite a file that exists")
    .addHelpText("after", EXAMPLES)
    .action((game: string, file: string | undefined, flags: FigureFlags) => figure(game, file, flags, terminal));
  addStartFlags(command);
}
