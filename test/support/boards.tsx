import { battle } from "gridplay/engines/battle";
import { botclean } from "gridplay/engines/botclean";
import { gatherer } from "gridplay/engines/gatherer";
import { quoridor } from "gridplay/engines/quoridor";
import { santa } from "gridplay/engines/santa";
import { BattleLog, BotCleanBoard, OccupancyGrid, QuoridorBoard, SantaMap, Timeline, useMatch } from "gridplay/react";
import { StrictMode } from "react";

export const BOARDS = [
  { engine: quoridor, Board: QuoridorBoard },
  { engine: santa, Board: SantaMap },
  { engine: gatherer, Board: OccupancyGrid },
  { engine: battle, Board: BattleLog },
  { engine: botclean, Board: BotCleanBoard },
].map((each) => ({ ...each, game: each.engine.id }));

function InMatch({ engine, Board }) {
  const match = useMatch(engine, { autoPlay: false });
  return (
    <>
      <Board match={match} />
      <Timeline match={match} />
    </>
  );
}

/** Fifteen boards: each game alone, in a match and as a diagram. None has a seed. */
export function EveryBoard() {
  return (
    <StrictMode>
      {BOARDS.map(({ engine, Board }) => (
        <section key={engine.id} id={engine.id}>
          <Board autoPlay={false} />
          <InMatch engine={engine} Board={Board} />
          <Board state={engine.start()} />
        </section>
      ))}
    </StrictMode>
  );
}
