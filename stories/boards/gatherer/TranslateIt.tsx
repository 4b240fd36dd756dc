import { OccupancyGrid } from "gridplay/react";

const KINDS = {
  empty: "Vide",
  gatherer: "Cueilleur",
  trail: "Trace",
  generator: "Source",
  resource: "Ressource",
  obstacle: "Mur",
};

/** Any string can be replaced. The Docs page lists the keys. */
export default function TranslateIt() {
  return (
    <OccupancyGrid
      options={{ width: 14, height: 10, obstacles: 20 }}
      seed={2}
      labels={{
        kind: (kind) => KINDS[kind],
        tick: (tick) => `Tour ${tick}`,
        collected: (collected, left) => `${collected} sur ${collected + left}`,
        square: ({ x, y, holds }) => `(${x}, ${y}) : ${holds.join(", ")}`,
        newGame: "Rejouer",
      }}
    />
  );
}
