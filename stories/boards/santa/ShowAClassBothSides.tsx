import { santaBot } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";

/** The teacher's view has Santa, his route and the reasons of both bots. The heat is what the tracker believes. */
export default function ShowAClassBothSides() {
  return <SantaMap seats={{ 1: santaBot("tracker"), 2: santaBot("evasive") }} seed={3} viewer="all" delayMs={1000} />;
}
