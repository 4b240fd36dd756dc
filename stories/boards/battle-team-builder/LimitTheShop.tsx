import { TeamBuilder } from "gridplay/react";

/** A team that is left empty is bought at random for each battle, from the same types. */
export default function LimitTheShop() {
  return <TeamBuilder gold={2500} availTypes={["Fighter", "Mage"]} defaultValue={{ teamA: ["Mage"] }} />;
}
