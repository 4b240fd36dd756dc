import { createBattle, Mage, type Team, type Villager } from "gridplay/engines/battle";

const wound = (villager: Villager): number => villager.getMaxHealth() - villager.getHealth();

export class Healer extends Mage {
  static override description = "Mends the worst wound in its team.";

  constructor() {
    super();
    this.setCost(300);
  }

  override act(allies: Team, enemies: Team): void {
    const [patient = this] = allies.getAllAlive().sort((one, other) => wound(other) - wound(one));
    if (this.getMana() >= 20 && wound(patient) > 0) {
      this.useMana(20);
      patient.heal(500);
      this.log(`Healed ${patient.getName()} to ${patient.getHealth()} hp.`);
    } else super.act(allies, enemies);
  }
}

export const withHealer = createBattle({ Healer });
