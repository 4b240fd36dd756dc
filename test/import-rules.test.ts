import { expect, test } from "vitest";
import { importCircles, importFault } from "../scripts/import-rules.mjs";

test.each([
  ["engines/src/games/santa/engine.ts", "../quoridor/engine.ts", "no game imports another"],
  ["react/src/games/santa/SantaMap.tsx", "gridplay/engines/battle", "no game imports another"],
  ["engines/src/core/index.ts", "../games/santa/index.ts", "shared code imports no game"],
  ["react/src/parts/Button.tsx", "../games/santa/context.ts", "shared code imports no game"],
  ["react/src/games/santa/Root.tsx", "gridplay/react/battle", "no game imports another"],
  [
    "engines/src/core/match.ts",
    "gridplay/react",
    "imports run cli -> pages -> element -> python -> react -> check -> engines",
  ],
  ["engines/src/core/text.ts", "node:fs", "only the command line touches Node"],
  ["cli/src/bin.ts", "react-dom/server", "it must run with no React"],
  ["react/src/grid/SquareGrid.tsx", "../../../engines/src/core/checks.ts", "use the public name"],
  ["react/src/games/santa/picture/Scene.tsx", "../context.ts", "the picture layer may not use the board layer"],
  ["react/src/picture/figure.tsx", "../match/runner.ts", "the picture layer may not use the match layer"],
  ["react/src/map/GridMap.tsx", "../match/use-match.ts", "the board layer may not use the match layer"],
  ["react/src/games/santa/parts/Board.tsx", "../Root.tsx", "the board layer may not use the match layer"],
  ["react/src/games/santa/Root.tsx", "./Controlled.tsx", undefined],
  ["react/src/games/santa/SantaMap.tsx", "gridplay/engines/santa", undefined],
  ["engines/src/games/index.ts", "./santa/kit.ts", undefined],
  ["engines/src/core/index.ts", "#react", "imports run cli -> pages -> element -> python -> react -> check -> engines"],
])("%s importing %s: %s", (file, specifier, fault) => {
  expect(importFault(file, specifier)).toBe(fault);
});

test("files that import each other are a circle, through a package's own name too", () => {
  const oneWay = [
    ["check/src/internal.ts", "./rules/trial.ts"],
    ["check/src/rules/trial.ts", "../report.ts"],
    ["check/src/internal.ts", "./report.ts"],
    ["check/src/check.ts", "./report.ts"],
  ];
  expect(importCircles(oneWay)).toEqual([]);
  expect(importCircles([...oneWay, ["check/src/report.ts", "#check"]])).toEqual([
    ["check/src/internal.ts", "check/src/report.ts", "check/src/rules/trial.ts"],
  ]);
});
