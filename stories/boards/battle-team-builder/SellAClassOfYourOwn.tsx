import { createBattle, Fighter, type Team } from "gridplay/engines/battle";
import { TeamBuilder } from "gridplay/react";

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

/** An engine's own classes are sold beside the handout's five. */
export default function SellAClassOfYourOwn() {
  return <TeamBuilder engine={engine} defaultValue={{ teamA: ["Giant", "Mage"] }} />;
}
