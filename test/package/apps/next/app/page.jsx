import { santa } from "gridplay/engines/santa";
import { BattleLog, BotCleanBoard, OccupancyGrid, SantaMap } from "gridplay/react";
import { Opponent } from "./opponent.jsx";

// A server component: the boards must bring their own "use client".
export default function Page() {
  return (
    <main>
      <Opponent />
      <SantaMap state={santa.view(santa.start(), 1)} />
      <OccupancyGrid />
      <BattleLog />
      <BotCleanBoard />
    </main>
  );
}
