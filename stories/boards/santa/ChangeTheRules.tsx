import { type Position, type SantaState, santa, travelBetween } from "gridplay/engines/santa";
import { SantaMap } from "gridplay/react";

function isWalk({ players, mover }: SantaState, to: Position): boolean {
  const from = players[mover ?? 0]?.position;
  return !!from && travelBetween(from, to) === "walk";
}

const onFoot: typeof santa = {
  ...santa,
  actions: (state) => santa.actions(state).filter((to) => isWalk(state, to)),
  apply: (state, to) =>
    isWalk(state, to) ? santa.apply(state, to) : { ok: false, code: "no-rides", message: "Walk one square." },
};

/** An engine of your own. This one knows no rides. */
export default function ChangeTheRules() {
  return (
    <SantaMap
      engine={onFoot}
      options={{
        starts: [
          [1, 1],
          [1, 8],
          [8, 1],
          [4, 5],
        ],
      }}
    />
  );
}
