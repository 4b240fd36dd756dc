import { quoridorBot } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";

/** A bot can take any seat. It thinks in a worker. */
export default function PlayAgainstTheComputer() {
  return <QuoridorBoard options={{ rules: "official" }} seats={{ 2: quoridorBot("strong") }} />;
}
