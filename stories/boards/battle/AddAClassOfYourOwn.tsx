import { createBattle, Fighter, type Team } from "gridplay/engines/battle";
import { BattleLog } from "gridplay/react";

class Giant extends Fighter {
  static override description = "A Fighter that strikes twice.";

  constructor() {
    super();
    this.setCost(300);
  }

  override act(allies: Team, enemies: Team): void {
    super.act(allies, enemies);
    if (enemies.getAllAlive().length > 0) super.act(allies, enemies);
  }
}

const engine = createBattle({ Giant });

/** `createBattle` makes an engine that knows your classes beside the handout's five. */
export default function AddAClassOfYourOwn() {
  return <BattleLog engine={engine} options={{ teamA: ["Giant", "Berserker"], teamB: ["Mage", "Fighter"] }} seed={1} />;
}
