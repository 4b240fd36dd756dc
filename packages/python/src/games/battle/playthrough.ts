import {
  type BattleState,
  battle,
  type MemberPlace,
  TEAM_NAMES,
  type Teams,
  type TurnEffect,
} from "gridplay/engines/battle";
import { outputOf, type Playthrough } from "../../worker/playthrough.ts";

/** What `Battle.news` of gridplay_watch.py tells. */
interface News {
  readonly teams: Teams;
  readonly actor: MemberPlace | null;
  readonly result: string | null;
}

const GOLD = 700;
const MOST_ROUNDS = 200;

function effectsBetween(before: Teams, after: Teams): TurnEffect[] {
  return TEAM_NAMES.flatMap((team) =>
    after[team].flatMap(({ health, mana }, index) => {
      const { health: oldHealth = 0, mana: oldMana = 0 } = before[team][index] ?? {};
      return health === oldHealth && mana === oldMana
        ? []
        : { team, index, health: health - oldHealth, mana: mana - oldMana };
    }),
  );
}

/** A battle between teams that are bought from the classes that the student has written so far. */
export const playthrough: Playthrough = {
  needs: ["Fighter.__init__", "Fighter.act"],
  checkState: battle.checkState,
  async *steps(python, { seed }) {
    await python.ask("import engine, gridplay_watch; types = gridplay_watch.villager_types(globals(), _probe)");
    const { data: names } = await python.ask("', '.join(kind.__name__ for kind in types)");
    const call = `Game(${GOLD}, [${names}], True, ${seed})`;
    const made = await python.ask(
      `fight = gridplay_watch.Battle(engine.Game(${GOLD}, types, True, ${seed}, max_rounds=${MOST_ROUNDS}))`,
      call,
    );
    let news = await python.look<News>("fight.news()");
    const start: BattleState = { teams: news.teams, turns: 0, maxRounds: MOST_ROUNDS, last: null };
    yield { call, printed: outputOf(made), state: start, caption: "The teams" };
    for (let turns = 1; !news.result; turns++) {
      const printed = outputOf(await python.ask("fight.take_turn()", "act(ally_team, enemy_team)")).trimStart();
      const before = news.teams;
      news = await python.look<News>("fight.news()");
      const { teams, result } = news;
      const actor = news.actor as MemberPlace;
      yield {
        call: `${teams[actor.team][actor.index]?.type}.act(…)`,
        result: `Team ${actor.team}`,
        printed,
        state: { ...start, teams, turns, last: { actor, effects: effectsBetween(before, teams) } },
        caption: result ?? `Round ${Math.ceil(turns / 2)}`,
      };
    }
  },
};
