import { describe, expect, test, vi } from "vitest";
import { createRandom } from "../../../core/index.ts";
import { Archmage, Berserker, Fighter, Mage, Necromancer, Team } from "../index.ts";
import { turn } from "../test-support/play.ts";

function teamOf(...members) {
  const lines = [];
  const team = new Team("A", { log: (line) => lines.push(line), random: createRandom(1) });
  for (const member of members) team.addVillager(member);
  return { team, lines };
}

describe("a villager", () => {
  test.each([
    [Fighter, 1200, 0, 100, 0, 100],
    [Mage, 800, 50, 0, 400, 200],
    [Berserker, 1200, 0, 100, 0, 200],
    [Archmage, 800, 50, 0, 400, 600],
    [Necromancer, 800, 50, 0, 400, 400],
  ])("of class %# has the handout's stats", (Class, ...stats) => {
    const v = new Class();
    expect([v.getHealth(), v.getMana(), v.getStrength(), v.getIntelligence(), v.getCost()]).toEqual(stats);
  });

  test("is filled by a new maximum, and stays between 0 and it", () => {
    const mage = new Mage();
    teamOf(mage);
    mage.setMaxHealth(900);
    mage.setMaxMana(70);
    mage.heal(5);
    mage.regenMana(5);
    expect([mage.getHealth(), mage.getMana()]).toEqual([900, 70]);
    mage.useMana(500);
    mage.receiveDamage(5000);
    expect([mage.getHealth(), mage.getMana(), mage.isAlive()]).toEqual([0, 0, false]);
  });

  test("neither acts nor takes damage while dead, and is revived with the mana it had", () => {
    const mage = new Mage();
    const { team, lines } = teamOf(mage);
    const enemy = new Fighter();
    mage.useMana(5);
    mage.receiveDamage(800);
    mage.receiveDamage(1);
    mage.act(team, teamOf(enemy).team);
    expect([lines, enemy.getHealth()]).toEqual([["Mage died!"], 1200]);
    mage.heal(10);
    expect([mage.isAlive(), mage.getHealth(), mage.getMana()]).toEqual([true, 10, 45]);
  });

  test("is not healed by negative damage, and refuses what is no number", () => {
    const fighter = new Fighter();
    teamOf(fighter);
    fighter.receiveDamage(200);
    fighter.receiveDamage(-50);
    expect(fighter.getHealth()).toBe(1000);
    expect(() => fighter.heal(undefined)).toThrow("must be a finite number");
  });

  test("prints to the console by default, and leaves saying who acts to the game", () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    const [team, enemies] = [new Team("A"), new Team("B")];
    team.addVillager(new Mage());
    enemies.addVillager(new Fighter());
    team.getRandAlive().act(team, enemies);
    expect(log.mock.calls.flat()).toEqual([
      "Hurt enemy Fighter for 400 damage.",
      "Fighter hurt with remaining hp 800.",
    ]);
    log.mockRestore();
  });
});

describe("a team", () => {
  test("tells the living from the dead, and draws as random.choice does", () => {
    const members = [new Fighter(), new Mage(), new Fighter(), new Mage()];
    const { team } = teamOf(...members);
    members[1].receiveDamage(800);
    expect([team.getName(), team.getNumAlive(), team.getNumDead()]).toEqual(["A", 3, 1]);
    expect(team.getAllAlive().map((member) => members.indexOf(member))).toEqual([0, 2, 3]);
    expect(team.getAllDead()).toEqual([members[1]]);
    const twin = createRandom(1);
    for (let draw = 0; draw < 20; draw++) expect(team.getRandAlive()).toBe(twin.choice(team.getAllAlive()));
    expect(team.getRandDead()).toBe(members[1]);
  });

  test("says so when there is nobody to draw, or a class is added in place of a villager", () => {
    const { team } = teamOf(new Fighter());
    expect(() => team.getRandDead()).toThrow("Team A has no dead member");
    expect(() => team.addVillager(Mage)).toThrow("such as new Mage()");
  });
});

describe("on its turn", () => {
  const teamB = ["Fighter", "Mage"];

  test("a Fighter strikes the living enemy that was drawn", () => {
    const options = { teamA: ["Fighter"], teamB: [{ type: "Fighter", health: 0 }, ...teamB] };
    expect(turn(options, { picks: [1] }).B.map((member) => member.health)).toEqual([0, 1200, 700]);
  });

  test("a Mage casts with exactly 20 mana, and meditates with 19", () => {
    const cast = turn({ teamA: [{ type: "Mage", mana: 20 }], teamB });
    expect([cast.A[0].mana, cast.B[0].health]).toEqual([0, 800]);
    expect(turn({ teamA: [{ type: "Mage", mana: 19 }], teamB }, { picks: [] }).lines[1]).toBe("Recovered mana to 49.");
  });

  test("a Berserker doubles its damage at exactly half health", () => {
    const blow = (health) => turn({ teamA: [{ type: "Berserker", health }], teamB }).lines[1];
    expect([blow(601), blow(600)]).toEqual([
      "Hurt enemy Fighter for 100 damage.",
      "Hurt enemy Fighter for 200 damage.",
    ]);
  });

  test("an Archmage alone hits every enemy for one spell's mana, and each hit prints its result", () => {
    const { lines, A } = turn({ teamA: ["Archmage", { type: "Mage", health: 0 }], teamB }, { picks: [] });
    expect(lines).toEqual([
      "Team A member Archmage acts.",
      "Only one standing. Cast KABOOM! on every enemy alive!",
      "Hurt enemy Fighter for 800 damage.",
      "Fighter hurt with remaining hp 400.",
      "Hurt enemy Mage for 800 damage.",
      "Mage died!",
    ]);
    expect(A[0].mana).toBe(30);
  });

  test("an Archmage with company, or with no mana, is a Mage", () => {
    expect(turn({ teamA: ["Archmage", "Fighter"], teamB }).lines[1]).toBe("Hurt enemy Fighter for 400 damage.");
    expect(turn({ teamA: [{ type: "Archmage", mana: 0 }], teamB }, { picks: [] }).lines[1]).toBe(
      "Recovered mana to 30.",
    );
  });

  test("a Necromancer revives with half the maximum, rounded down", () => {
    const [necromancer, ally] = [new Necromancer(), new Fighter()];
    const { team, lines } = teamOf(necromancer, ally);
    ally.setMaxHealth(701);
    ally.receiveDamage(701);
    necromancer.act(team, teamOf(new Fighter()).team);
    expect([lines.at(-1), ally.getHealth(), necromancer.getMana()]).toEqual(["Reviving Fighter with 350 hp.", 350, 30]);
  });

  test("a Necromancer with nobody to revive, or with no mana, is a Mage", () => {
    expect(turn({ teamA: ["Necromancer"], teamB }).B[0].health).toBe(800);
    const teamA = [
      { type: "Necromancer", mana: 10 },
      { type: "Mage", health: 0 },
    ];
    expect(turn({ teamA, teamB }, { picks: [] }).lines[1]).toBe("Recovered mana to 40.");
  });
});
