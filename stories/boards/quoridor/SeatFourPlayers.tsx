import { QuoridorBoard } from "gridplay/react";

/** The published game, for four people at one screen. */
export default function SeatFourPlayers() {
  return <QuoridorBoard options={{ rules: "official", players: 4 }} />;
}
