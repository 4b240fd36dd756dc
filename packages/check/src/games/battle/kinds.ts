import { battle, type Member } from "gridplay/engines/battle";
import { type Desk, inPart, type RuleText, type RuleWithTrials } from "../../rules/exercise.ts";
import { ACT, membersOf, newMember, type Outcome, outcomesOf, type Scene, stage } from "./turns.ts";

/** Which numbers a rule is about. */
export type Concern = (vital: "health" | "mana") => boolean;

/** A rule about one class. It needs the constructor and one `method`, by default `act`. */
export type ClassRule = Omit<RuleText, "needs"> & { readonly method?: string };

export const EVERYTHING: Concern = () => true;
export const HEALTH: Concern = (vital) => vital === "health";
export const MANA: Concern = (vital) => vital === "mana";

const VITALS = ["health", "mana"] as const;
const DRAWS = 30;

const GETTERS = {
  maxHealth: "get_max_health",
  health: "get_health",
  strength: "get_strength",
  intelligence: "get_intelligence",
  maxMana: "get_max_mana",
  mana: "get_mana",
  cost: "get_cost",
} as const;

/** The rules of the task that asks for a class. Each id gets the class's name before it. */
export function task(number: number, type: string, rules: readonly ClassRule[]): RuleWithTrials[] {
  return inPart(
    `Task ${number}: ${type}`,
    rules.map(({ id, method = "act", ...rule }) => ({
      ...rule,
      id: `${type.toLowerCase()}-${id}`,
      needs: [`${type}.__init__`, `${type}.${method}`],
    })),
  );
}

/** The class inherits from its base, and is made with no arguments. */
export function classRule(type: string, base: string, points: number): ClassRule {
  async function examine({ trial }: Desk): Promise<void> {
    const session = trial().do(`hero = ${type}()`);
    const bases = await session.peek<string[]>(`[each.__name__ for each in ${type}.__mro__]`);
    if (!bases.includes(base)) session.fail(`${type} inherits from ${bases[1]}, and should inherit from ${base}.`);
  }
  const title = `${type} inherits from ${base}, and its constructor takes no arguments.`;
  return { id: "class", title, points, method: "__init__", examine };
}

/** A new one has the numbers that the handout gives it. */
export function statsRule(type: string, points: number): ClassRule {
  const member = newMember(type);
  const stats = (Object.keys(GETTERS) as (keyof typeof GETTERS)[]).filter((stat) => member[stat] > 0);
  async function examine({ trial }: Desk): Promise<void> {
    for (const stat of stats) await trial().do(`hero = ${type}()`).returns(`hero.${GETTERS[stat]}()`, member[stat]);
  }
  const power = member.maxMana
    ? `${member.intelligence} intelligence and ${member.maxMana} mana`
    : `${member.strength} strength`;
  const title = `A new ${type} has ${member.maxHealth} health${member.maxMana ? "," : " and"} ${power}, and costs ${member.cost}.`;
  return { id: "stats", title, points, method: "__init__", examine };
}

/** Lets the hero act. Fails unless the numbers in question are those of an outcome. */
async function act(desk: Desk, scene: Scene, concerns: Concern): Promise<void> {
  const { trial, state, names } = await stage(desk, scene);
  const found = await trial
    .do(ACT)
    .peek<number[][]>(`[(each.get_health(), each.get_mana()) for each in [${names.join(", ")}]]`);
  const differences = ({ state: after }: Outcome): { getter: string; expected: number }[] =>
    membersOf(after).flatMap((member, index) =>
      VITALS.filter((vital, which) => concerns(vital) && found[index]?.[which] !== member[vital]).map((vital) => ({
        getter: `${names[index]}.${GETTERS[vital]}()`,
        expected: member[vital],
      })),
    );
  const outcomes = outcomesOf(state);
  const nearest = outcomes.toSorted((one, other) => differences(one).length - differences(other).length)[0] as Outcome;
  const [first] = differences(nearest);
  if (!first) return;
  trial.show(() => ({
    state: nearest.state,
    caption: outcomes.length > 1 ? "One way that the turn may end" : "How the turn should end",
  }));
  await trial.returns(first.getter, first.expected, (data) =>
    data === first.expected + 0.5 ? "// divides and rounds down." : undefined,
  );
}

/** In each scene, the turn leaves the numbers in question as our engine may leave them. */
export async function takesTurns(desk: Desk, concerns: Concern, scenes: readonly Scene[]): Promise<void> {
  for (const scene of scenes) await act(desk, scene, concerns);
}

/** Over many turns, the hero picks each of the villagers that it may pick, and no other. How much it does to them is another rule's. */
export async function picksAtRandom(desk: Desk, scene: Scene): Promise<void> {
  const picked = new Set<string>();
  for (let draw = 1; draw <= DRAWS; draw++) {
    const { trial, state, names } = await stage(desk, scene, draw);
    const before = membersOf(state);
    const touched = (healths: readonly number[]): string =>
      names.filter((_, index) => healths[index] !== before[index]?.health).join(" and ");
    const candidates = outcomesOf(state).map((outcome) =>
      touched(membersOf(outcome.state).map(({ health }: Member) => health)),
    );
    const pick = touched(await trial.do(ACT).peek<number[]>(`[each.get_health() for each in [${names.join(", ")}]]`));
    if (!candidates.includes(pick))
      trial.fail(`${ACT} changes the health of ${pick || "nobody"}, and should pick one of ${candidates.join(", ")}.`);
    picked.add(pick);
    const never = candidates.filter((name) => !picked.has(name));
    if (draw === DRAWS && never.length)
      trial.fail(`With each of ${DRAWS} seeds, ${ACT} passes over ${never.join(" and ")}.`);
  }
}

/** Spaces before punctuation come from the handout's PDF, and make no difference. */
const tidy = (line: string): string =>
  line
    .replace(/\s+(?=[.,!])/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Whether the lines were printed in their order, among any others. */
export const printsInOrder = (printed: string, expected: readonly string[]): boolean =>
  printed.split("\n").reduce((left, line) => (tidy(line) === left[0] ? left.slice(1) : left), expected).length === 0;

/** The turn prints the handout's lines. */
export function linesRule(type: string, points: number, scenes: readonly Scene[]): ClassRule {
  async function examine(desk: Desk): Promise<void> {
    for (const scene of scenes) {
      const { trial, state } = await stage(desk, scene);
      const { events } = outcomesOf(state)[0] as Outcome;
      // The game prints who acts and who wins. The sample of KABOOM! leaves out what each hit does.
      const theirs = ["acts", "ends", ...(events.some((event) => event.type === "kaboom") ? ["hurt", "dies"] : [])];
      const expected = events.filter((event) => !theirs.includes(event.type)).map(battle.describe);
      const { printed } = await trial.ask(ACT);
      const missing = expected.find((line) => !printed.split("\n").map(tidy).includes(line));
      // Every class words and orders a hit as the Fighter does.
      const isAboutHit = missing === undefined || missing.startsWith("Hurt enemy");
      if (!printsInOrder(printed, expected))
        trial.failPrinted(
          ACT,
          printed,
          expected.join("\n"),
          missing === undefined ? "The attack is printed before receive_damage is called." : undefined,
          isAboutHit ? ["fighter-lines"] : [],
        );
    }
  }
  return { id: "lines", title: `The ${type}'s turn prints the lines of the sample executions.`, points, examine };
}
