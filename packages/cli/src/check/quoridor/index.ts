import { createRandom } from "gridplay/engines";
import { counted } from "../../words.ts";
import { examplesOf } from "../examples.ts";
import type { Solution } from "../solution.ts";
import { type Fault, type Part, partOf } from "../types.ts";
import { fromPython, NEW_GAME } from "./calls.ts";
import { Examiner, type Finding } from "./examiner.ts";
import { explain } from "./explain.ts";
import { composeGame } from "./games.ts";
import { FAIR_PLAY, type Ruling, ruleOnAll } from "./referee.ts";
import type { Rule } from "./rules.ts";
import { SIEGE, STYLES, type Style } from "./tactics.ts";

/** Which games to play. */
export interface GamePlan {
  readonly seed: number;
  readonly games: number;
}

const METHODS = ["move_pawn", "place_fence", "is_winner"];
const MOST_FAULTS = 6;
const GAMES_FOR_EACH_SIEGE = 5;
const FEWEST_SIEGES = 4;

async function classFaults(solution: Solution): Promise<Fault[]> {
  const sources = [NEW_GAME, ...METHODS.map((method) => `callable(getattr(q, '${method}', None))`)];
  const [made, ...found] = await solution.run(sources.map((source) => ({ source })));
  const rule = `The file needs a class QuoridorGame, made with no arguments, with the methods ${METHODS.join(", ")}.`;
  const missing = METHODS.filter((_, index) => found[index]?.value !== "True");
  const message = made?.error ? `${NEW_GAME} ${made.error}.` : `QuoridorGame has no ${missing.join(" and no ")}.`;
  return missing.length ? [{ rule, message, calls: [NEW_GAME] }] : [];
}

async function examplePart(examiner: Examiner): Promise<Part> {
  const cells = examplesOf("quoridor").flatMap((example) => example.cells.filter((cell) => cell.in !== NEW_GAME));
  const found = await examiner.try(ruleOnAll(cells.map((cell) => fromPython(cell.in))) ?? []);
  const isNone = found?.wrong.answer === "False" && found.result.value === "None";
  return partOf("The handout's example", found ? [explain(found, isNone ? "false-not-none" : found.wrong.rule)] : []);
}

/** What a series of games has shown. */
interface Series {
  readonly findings: Finding[];
  /** The games that the solution got right. */
  readonly agreed: Ruling[][];
}

/** After a fault, the same game is played again without the calls that show it, so that the next fault can show. */
async function playSeries(
  examiner: Examiner,
  styles: readonly Style[],
  plan: GamePlan,
  avoid: Set<Rule>,
): Promise<Series> {
  const series: Series = { findings: [], agreed: [] };
  while (series.agreed.length < plan.games && series.findings.length < MOST_FAULTS) {
    const index = series.agreed.length;
    const game = composeGame(
      styles[index % styles.length] as Style,
      createRandom(BigInt(plan.seed) + BigInt(index)),
      avoid,
    );
    const found = await examiner.try(game);
    if (!found) {
      series.agreed.push(game);
      continue;
    }
    const finding = await examiner.diagnose(found);
    series.findings.push(finding);
    for (const rule of finding.culprits) avoid.add(rule);
    if (finding.isFinal) break;
  }
  return series;
}

function countCalls({ agreed }: Series, prefix = ""): number {
  return agreed.flat().filter(({ rule }) => rule.startsWith(prefix)).length;
}

function isAboutFairPlay({ disagreement: { rulings, result } }: Finding): boolean {
  return result.value === FAIR_PLAY || rulings.some(({ rule }) => rule === "fair-play");
}

/** Not attempted means that the solution takes every such fence. One that spots only some has attempted it. */
async function neverObjects(examiner: Examiner, plan: GamePlan, avoid: ReadonlySet<Rule>): Promise<boolean> {
  for (let index = 0; index < plan.games; index++) {
    const game = composeGame(SIEGE, createRandom(BigInt(plan.seed) + BigInt(index)), avoid);
    const first = game.find(({ rule }) => rule === "fair-play");
    const found = first && (await examiner.try(game));
    if (first && !(found?.wrong === first && found.result.value === "True")) return false;
  }
  return true;
}

async function fairPlaySeries(
  examiner: Examiner,
  plan: GamePlan,
  faulty: ReadonlySet<Rule>,
): Promise<Series | undefined> {
  const sieges = { ...plan, games: Math.max(FEWEST_SIEGES, Math.ceil(plan.games / GAMES_FOR_EACH_SIEGE)) };
  const avoid = new Set([...faulty].filter((rule) => rule !== "fair-play"));
  return (await neverObjects(examiner, sieges, avoid)) ? undefined : playSeries(examiner, [SIEGE], sieges, avoid);
}

function fairPlayPart(series: Series | undefined, canBeChecked: boolean): Part {
  const part = { name: "Fair play", extraCredit: true, faults: [] } as const;
  const unchecked = { ...part, status: "not checked", detail: "mend the faults above first" } as const;
  if (!canBeChecked) return unchecked;
  if (!series) return { ...part, status: "not attempted", detail: "a fence that shuts a pawn in is accepted" };
  const faults = series.findings.filter(isAboutFairPlay).map(({ fault }) => fault);
  if (faults.length) return { ...part, status: "failed", faults };
  const refused = countCalls(series, "fair-play");
  return refused ? { ...part, status: "passed", detail: `${counted(refused, "fence")} rightly refused` } : unchecked;
}

/** Checks the class, the handout's example, seeded games against the engine, and then fair play. */
export async function* checkQuoridor(solution: Solution, plan: GamePlan): AsyncGenerator<Part> {
  const faults = await classFaults(solution);
  yield partOf("The class and its methods", faults);
  if (faults.length) return;
  const examiner = new Examiner(solution);
  yield await examplePart(examiner);

  const avoid = new Set<Rule>(["fair-play"]);
  const main = await playSeries(examiner, STYLES, plan, avoid);
  const canGoOn = !avoid.has("fence") && !main.findings.some(({ isFinal }) => isFinal);
  const fairPlay = canGoOn ? await fairPlaySeries(examiner, plan, avoid) : undefined;
  const findings = [...main.findings, ...(fairPlay?.findings.filter((finding) => !isAboutFairPlay(finding)) ?? [])];
  const reached = `${counted(countCalls(main, "jump"), "jump")}, ${counted(countCalls(main, "side-step"), "side step")}`;
  const detail = findings.length ? undefined : `${counted(plan.games, "game")}: ${countCalls(main)} calls, ${reached}`;
  yield partOf(
    "Games against the engine",
    findings.map(({ fault }) => fault),
    detail,
  );
  yield fairPlayPart(fairPlay, canGoOn);
}
