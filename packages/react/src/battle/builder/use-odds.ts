import { messageOf } from "gridplay/engines";
import { type BattleEngine, type BattleOdds, battleOdds, type OddsSetup } from "gridplay/engines/battle";
import { useEffect, useRef, useState } from "react";

/** The odds so far, or why there are none. Both are absent until the first battles have been played. */
export interface OddsProgress {
  readonly odds?: BattleOdds;
  readonly fault?: string;
}

/** The same engine for as long as it has the same classes, so that one made inline starts nothing again. */
function useSteadyEngine(engine: BattleEngine): BattleEngine {
  const [steady, setSteady] = useState(engine);
  const [before, now] = [steady, engine].map(({ classes }) => Object.entries(classes).flat()) as [unknown[], unknown[]];
  if (before.length === now.length && before.every((part, index) => part === now[index])) return steady;
  setSteady(engine);
  return engine;
}

/** Works the odds out in the background, and starts again when the set-up changes. */
export function useOdds(
  given: BattleEngine,
  setup: Pick<OddsSetup, "options" | "battles" | "seed">,
  onOdds: ((odds: BattleOdds) => void) | undefined,
): OddsProgress {
  const engine = useSteadyEngine(given);
  const key = JSON.stringify(setup);
  const [progress, setProgress] = useState<OddsProgress & { readonly key?: string }>({});
  const latestOnOdds = useRef(onOdds);

  useEffect(() => {
    latestOnOdds.current = onOdds;
  });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (odds: BattleOdds): void => setProgress({ key, odds });
    battleOdds(engine, { ...JSON.parse(key), signal, onProgress }).then(
      (odds) => signal.aborted || latestOnOdds.current?.(odds),
      (thrown) => signal.aborted || setProgress({ key, fault: messageOf(thrown) }),
    );
    return () => controller.abort();
  }, [engine, key]);

  return progress.key === key ? progress : {};
}
