import { pawnMoves, quoridor } from "gridplay/engines/quoridor";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { type ButtonOptions, button, controlRow, messageLine } from "../board/parts.tsx";
import { useToggle } from "../board/use-toggle.ts";
import type { Cell } from "../grid/geometry.tsx";
import { SquareGrid, type SquareInfo } from "../grid/SquareGrid.tsx";
import { PanelContext } from "./context.ts";
import type { QuoridorLabels } from "./labels.ts";
import { createLayout, fencedSides } from "./layout.ts";
import { moveList, players } from "./panel.tsx";
import type { QuoridorBoardProps, QuoridorTable } from "./props.ts";
import { scene } from "./scene.tsx";
import { useFence } from "./use-fence.tsx";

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
  const [suggested, suggest] = useState<ReactNode>();
  const layout = createLayout(state, flipped);
  const { held, preview, hold, choose, slots } = useFence(table, layout);

  const root = useRef<HTMLDivElement>(null);

  const isPlayable = table.playAs.length > 0;
  const steps = canAct ? pawnMoves(state) : [];
  const segments = state.walls.map(layout.segmentOf);
  const tried = preview ? quoridor.apply(state, preview) : undefined;
  const objection = tried && !tried.ok ? labels.refusal(tried) : undefined;
  const home = layout.cellOf(pawns[turn - 1] as string) as Cell;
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

  // These buttons come and go, or hand over to the arrow keys, so each leaves the focus on the grid.
  const moveButton = (
    command: string,
    label: string,
    run: () => void,
    options: ButtonOptions = { primary: true },
  ): ReactElement =>
    button(
      command,
      label,
      () => {
        run();
        root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
      },
      options,
    );
  const fenceButton = (orientation: "h" | "v"): ReactNode =>
    isPlayable &&
    moveButton(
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
    <div ref={root} className="gp-layout gp-quoridor" data-fences={state.walls.join(" ")}>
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
          steps: held ? [] : steps,
          preview,
          hasPaths,
          suggested,
          isRefused: !!objection,
        })}
      </SquareGrid>
      <div className="gp-panel">
        <div className="gp-row">
          <p className="gp-title">{winner ? labels.won(labels.player(winner)) : labels.turn(labels.player(turn))}</p>
          {held && moveButton("place", labels.place(held), () => act(held))}
          {held && moveButton("cancel", labels.cancel, hold, {})}
          {canAct &&
            steps.length === 0 &&
            quoridor.apply(state, "pass").ok &&
            moveButton("pass", labels.pass, () => act("pass"))}
        </div>
        {players(state, labels, props, hasPaths)}
        {controlRow(
          table,
          labels,
          <>
            {fenceButton("h")}
            {fenceButton("v")}
            {button("paths", labels.paths, togglePaths, { icon: PATHS_ICON, pressed: hasPaths })}
            {button("flip", labels.flip, flip, { icon: FLIP_ICON })}
          </>,
        )}
        {(table.match || isPlayable || table.refusal) && messageLine(table, labels, objection)}
        <p className="gp-unseen" aria-live="polite">
          {held && (objection ?? labels.place(held))}
        </p>
        <PanelContext.Provider value={{ table, labels, flipped, suggest, nonce: props.nonce }}>
          {props.children}
        </PanelContext.Provider>
        {props.showMoves !== false && moveList(table.log, labels)}
      </div>
    </div>
  );
}
