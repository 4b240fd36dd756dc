import { createMatch } from "gridplay/engines";
import { battle } from "gridplay/engines/battle";
import { botclean } from "gridplay/engines/botclean";
import { gatherer, parseMap } from "gridplay/engines/gatherer";
import { quoridor } from "gridplay/engines/quoridor";
import { santa } from "gridplay/engines/santa";
import * as Battle from "gridplay/react/battle";
import * as BotClean from "gridplay/react/botclean";
import * as Gatherer from "gridplay/react/gatherer";
import * as Quoridor from "gridplay/react/quoridor";
import * as Santa from "gridplay/react/santa";
import type { ReactElement } from "react";
import type { intros } from "../games.ts";

const race = createMatch(quoridor, { options: { rules: "official" } });
for (const move of "e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h f4 f4h".split(" ")) race.play(move);

const chase = createMatch(santa, { seed: 3 });

const meadow = parseMap(
  "000000000 010004000 000004030 044004002 000000000 000000440 030000000 200044000 000000000".replaceAll(" ", "\n"),
);
const walk = createMatch(gatherer, { options: meadow.toOptions(), seed: 1 });
for (const letter of "RRRDDDRR") walk.play(letter);

const fight = createMatch(battle, { options: { teamA: ["Archmage", "Fighter"], teamB: ["Necromancer", "Berserker"] } });

const chore = createMatch(botclean, {
  options: { variant: "classic", board: ["b-d--", "-d--d", "d----", "---d-", "d---d"] },
});
for (const move of ["DOWN", "RIGHT", "CLEAN", "RIGHT", "DOWN"] as const) chore.play(move);

/** A position of each game, on its playing area alone. */
export const pictures: Record<keyof typeof intros, ReactElement> = {
  quoridor: (
    <Quoridor.Root state={race.state} showCoordinates={false}>
      <Quoridor.Board />
    </Quoridor.Root>
  ),
  santa: (
    <Santa.Root state={chase.state} viewer="all" showCoordinates={false}>
      <Santa.Board />
    </Santa.Root>
  ),
  gatherer: (
    <Gatherer.Root state={walk.state}>
      <Gatherer.Board />
    </Gatherer.Root>
  ),
  battle: (
    <Battle.Root state={fight.state}>
      <Battle.Board />
    </Battle.Root>
  ),
  botclean: (
    <BotClean.Root state={chore.state} showCoordinates={false}>
      <BotClean.Board />
    </BotClean.Root>
  ),
};
