import { quoridorBot, shortestPath } from "gridplay/engines/quoridor";
import * as Quoridor from "gridplay/react/quoridor";
import type { ReactElement } from "react";

const css = `
  .arena { display: flex; flex-flow: row wrap; gap: 16px 32px; justify-content: center; align-items: start }
  .arena aside { display: flex; flex: 0 1 22rem; flex-direction: column; gap: 12px }
  .arena-board { flex: 0 1 34rem }
  .arena-moves { height: 5em }
  .arena-run { padding: 0.7em; border: 0; border-radius: 0.6em; background: #17754f; color: white; font: inherit; cursor: pointer }
  .arena-run[aria-disabled="true"] { opacity: 0.5; cursor: default }
`;

/** A part of our own: it reads the game and plays in it, as gridplay's do. */
function RunButton(): ReactElement {
  const { state, canAct, act, engine } = Quoridor.useBoard();
  const stepsLeft = (after: typeof state): number => shortestPath(after, 1).length - 1;

  function run(): void {
    const steps = engine.actions(state).flatMap((action) => {
      const result = engine.apply(state, action);
      return result.ok && result.state.last?.from ? { action, left: stepsLeft(result.state) } : [];
    });
    const [best] = steps.sort((one, other) => one.left - other.left);
    if (canAct && best) act(best.action);
  }

  return (
    <button type="button" className="arena-run" aria-disabled={!canAct} onClick={run}>
      Shortest way: {stepsLeft(state)} to go
    </button>
  );
}

export function OwnLayout(): ReactElement {
  return (
    <Quoridor.Root
      className="arena"
      options={{ rules: "official" }}
      seats={{ 2: quoridorBot("easy") }}
      labels={{ player: (seat) => (seat === 1 ? "Blue (you)" : "Red") }}
    >
      <style>{css}</style>
      <Quoridor.Board className="arena-board" />
      <aside>
        <Quoridor.Status />
        <RunButton />
        <Quoridor.Walls />
        <Quoridor.Players />
        <Quoridor.Controls />
        <Quoridor.Message />
        <Quoridor.Moves className="arena-moves" />
      </aside>
    </Quoridor.Root>
  );
}
