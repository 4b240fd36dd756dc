import { pawnMoves, quoridor } from "gridplay/engines/quoridor";
import type { ReactElement } from "react";
import { button, controlRow, messageLine } from "../board/parts.tsx";
import { useToggle } from "../board/use-toggle.ts";
import type { Cell } from "../grid/geometry.tsx";
import { SquareGrid, type SquareInfo } from "../grid/SquareGrid.tsx";
import type { QuoridorLabels } from "./labels.ts";
import { createLayout, fencedSides } from "./layout.ts";
import { moveList, players } from "./panel.tsx";
import type { QuoridorBoardProps, QuoridorTable } from "./props.ts";
import { scene } from "./scene.tsx";
import { useFence } from "./use-fence.tsx";
import { hintPanel, useHint } from "./use-hint.tsx";

const FENCE_ICONS = { h: "M3 10h18v4H3z", v: "M10 3h4v18h-4z" };
const PATHS_ICON = "M5 20v-8h12V4m-4 4 4-4 4 4";
const FLIP_ICON = "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4";

interface QuoridorViewProps {
  readonly table: QuoridorTable;
  readonly labels: QuoridorLabels;
  readonly props: QuoridorBoardProps;
}

export function QuoridorView({ table, labels, props }: QuoridorViewProps): ReactElement {
  const { state, canAct, act } = table;
  const { rules, pawns, turn, winner } = state;
  const [flipped, flip] = useToggle(props.flipped);
  const [hasPaths, togglePaths] = useToggle(props.showPaths);
  const [wantsHint, toggleHint] = useToggle(props.showHint);
  const analyse = wantsHint && !winner ? props.analyse : undefined;
  // While a bot thinks in a person's game, a search for a hint would only take its time.
  const hint = useHint(state, canAct || table.playAs.length === 0 ? analyse : undefined);
  const layout = createLayout(state, flipped);
  const { held, preview, hold, choose, slots } = useFence(table, layout);

  const steps = canAct ? pawnMoves(state) : [];
  const segments = state.walls.map(layout.segmentOf);
  const tried = preview ? quoridor.apply(state, preview) : undefined;
  const objection = tried && !tried.ok ? labels.refusal(tried) : undefined;
  const home = layout.cellOf(pawns[(canAct ? turn : (table.playAs[0] ?? turn)) - 1] ?? "") ?? [0, 0];
  const heldAt = (cell: Cell): string => layout.fenceAt(cell, held?.slice(-1) ?? "");
  const pickUp = (orientation: string, cell: Cell): void =>
    hold(held?.endsWith(orientation) ? undefined : layout.fenceAt(cell, orientation));

  function describe(cell: Cell): SquareInfo {
    const square = layout.squareAt(cell);
    const seat = pawns.indexOf(square) + 1;
    const legal = steps.includes(square);
    const player = seat ? labels.player(seat) : undefined;
    const label = labels.square({ square, player, fenced: fencedSides(segments, cell), legal, rules });
    return { id: square, label, legal, holds: seat ? `pawn-${seat}` : undefined };
  }

  function onKey(key: string, cell: Cell): boolean {
    if (key === "escape" && held) hold();
    else if (canAct && (key === "h" || key === "v")) pickUp(key, cell);
    else return false;
    return true;
  }

  const fenceButton = (orientation: "h" | "v"): ReactElement =>
    button(
      orientation,
      labels.fence(orientation, rules),
      () => pickUp(orientation, layout.cellOf(held ?? "") ?? home),
      {
        icon: FENCE_ICONS[orientation],
        pressed: !!held?.endsWith(orientation),
        disabled: !canAct,
      },
    );

  return (
    <div className="gp-layout gp-quoridor" data-fences={state.walls.join(" ")}>
      <SquareGrid
        rows={state.height}
        cols={state.width}
        margin={props.showCoordinates === false ? 18 : 44}
        label={labels.grid}
        help={canAct ? labels.help(rules) : undefined}
        home={home}
        square={describe}
        onChoose={(cell) => (held ? choose(heldAt(cell)) : act(layout.squareAt(cell)))}
        onCursor={(cell) => held && hold(heldAt(cell))}
        onKey={onKey}
        overlay={slots}
      >
        {scene(table, layout, props, {
          ...{ steps: held ? [] : steps, preview, hasPaths },
          isRefused: !!objection,
          suggested: typeof hint === "object" ? hint.action : undefined,
        })}
      </SquareGrid>
      <div className="gp-panel">
        <div className="gp-row gp-heading">
          <p className="gp-title">{winner ? labels.won(labels.player(winner)) : labels.turn(labels.player(turn))}</p>
          {held && button("place", labels.place(held), () => act(held), { primary: true })}
          {held && button("cancel", labels.cancel, hold, { icon: "m6 6 12 12M18 6 6 18" })}
          {canAct &&
            steps.length === 0 &&
            quoridor.apply(state, "pass").ok &&
            button("pass", labels.pass, () => act("pass"), { primary: true })}
        </div>
        {players(state, labels, props, hasPaths)}
        {controlRow(
          table,
          labels,
          <>
            {table.playAs.length > 0 && fenceButton("h")}
            {table.playAs.length > 0 && fenceButton("v")}
            {button("paths", labels.paths, togglePaths, { icon: PATHS_ICON, pressed: hasPaths })}
            {button("flip", labels.flip, flip, { icon: FLIP_ICON })}
            {props.analyse && button("hint", labels.hint, toggleHint, { pressed: wantsHint })}
          </>,
        )}
        {(table.match || table.playAs.length > 0 || table.refusal) && messageLine(table, labels, objection)}
        <p className="gp-unseen" aria-live="polite">
          {held && (objection ?? labels.place(held))}
        </p>
        {analyse && hintPanel(state, hint, labels)}
        {props.showMoves !== false && moveList(table.log, labels)}
      </div>
    </div>
  );
}
