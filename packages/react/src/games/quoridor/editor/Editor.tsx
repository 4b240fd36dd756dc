"use client";

import { messageOf } from "gridplay/engines";
import { parsePosition, type QuoridorOptions, type QuoridorState } from "gridplay/engines/quoridor";
import { forwardRef, type ReactElement, type ReactNode } from "react";
import { attempt } from "../../../board/attempt.ts";
import { presetClass } from "../../../board/Card.tsx";
import { Frame } from "../../../board/Frame.tsx";
import { Layout } from "../../../board/Layout.tsx";
import { Notice } from "../../../board/Notice.tsx";
import type { BoardComponent } from "../../../board/preset.ts";
import type { FrameProps, FullProps } from "../../../board/props.ts";
import { resolveLabels } from "../../../board/resolve-labels.ts";
import { Button } from "../../../parts/Button.tsx";
import { REDO_ICON, UNDO_ICON } from "../../../parts/icons.ts";
import { isSame } from "../../../picture/is-same.ts";
import { Style } from "../../../styles/Style.tsx";
import { createLayout } from "../picture/layout.ts";
import type { QuoridorLook } from "../picture/options.ts";
import { type Draft, OFF_BOARD, positionOf, readDraft, startDraft, stateOf } from "./draft.ts";
import { EditorBoard } from "./EditorBoard.tsx";
import editorSheet from "./editor.css.generated.ts";
import { Fields } from "./Fields.tsx";
import { type EditorLabels, editorLabels } from "./labels.ts";
import { Tray } from "./Tray.tsx";
import { useDrafts } from "./use-drafts.ts";
import { useHand } from "./use-hand.ts";

/** What is on an editor's board. */
export interface Edited {
  /** The position string. A pawn that is off the board is a `-` in it. */
  readonly position: string;
  /** The rules and the size that it is to be read with. */
  readonly options: QuoridorOptions;
  /** The position as a state; undefined if it is impossible. */
  readonly state: QuoridorState | undefined;
  /** Why the position is impossible, if it is. */
  readonly fault: string | undefined;
}

/** The props of `Quoridor.Editor`. */
export interface EditorProps extends FrameProps, Omit<QuoridorLook, "showPaths"> {
  /** The position string to show; by default a game's first. It can be fed back from `onChange`, and a new one can be undone. */
  readonly position?: string;
  /** The rules and the size, as for `parsePosition`. */
  readonly options?: Partial<QuoridorOptions>;
  /** Called after each edit, undo and redo. */
  readonly onChange?: (edited: Edited) => void;
  /** Adds a button that is called with a position that can be played, to give a board as its `defaultState`. */
  readonly onPlay?: (state: QuoridorState, options: QuoridorOptions) => void;
  /** Replaces any visible or spoken string. */
  readonly labels?: Partial<EditorLabels>;
  /** Shown at the end of the panel. */
  readonly children?: ReactNode;
}

/** The engine is the judge of what is possible. */
function judge(draft: Draft, labels: EditorLabels): Edited {
  const [position, { options }] = [positionOf(draft), draft];
  const missing = draft.pawns.indexOf(OFF_BOARD) + 1;
  if (missing) return { position, options, state: undefined, fault: labels.offBoard(labels.player(missing)) };
  const read = attempt(() => parsePosition(position, options));
  return "value" in read
    ? { position, options, state: read.value, fault: undefined }
    : { position, options, state: undefined, fault: messageOf(read.fault) };
}

interface WorkspaceProps extends Omit<EditorProps, "position" | "options" | "labels" | keyof FrameProps> {
  readonly given: Draft;
  readonly labels: EditorLabels;
}

function Workspace({
  given,
  labels,
  flipped = false,
  onChange,
  onPlay,
  children,
  ...look
}: WorkspaceProps): ReactElement {
  const { draft, change, undo, redo } = useDrafts(given, (next) => onChange?.(judge(next, labels)));
  const layout = createLayout(stateOf(draft), flipped);
  const hand = useHand(draft, layout, change);
  const { position, options, state, fault } = judge(draft, labels);
  const first = startDraft(options);
  const remark = state?.winner ? labels.over(labels.player(state.winner)) : labels.tip(options.rules);
  return (
    <Layout board={<EditorBoard {...{ draft, layout, hand, labels }} {...look} />}>
      <Tray {...{ draft, hand, labels, change }} />
      <p
        className={fault ? "gp-editor-remark gp-alert" : "gp-editor-remark gp-muted"}
        role="status"
        data-position={position}
      >
        {fault ? labels.impossible(fault) : remark}
      </p>
      <div className="gp-row">
        <Button command="undo" label={labels.undo} icon={UNDO_ICON} disabled={!undo} onClick={() => undo?.()} />
        <Button command="redo" label={labels.redo} icon={REDO_ICON} disabled={!redo} onClick={() => redo?.()} />
        <Button command="reset" label={labels.reset} disabled={isSame(draft, first)} onClick={() => change(first)} />
        {onPlay && (
          <Button
            command="play"
            label={labels.play}
            primary
            disabled={!state || !!state.winner}
            onClick={() => state && onPlay(state, options)}
          />
        )}
      </div>
      <Fields {...{ draft, labels, change }} />
      {children}
      <Style {...editorSheet} />
    </Layout>
  );
}

/** Sets up a position: pawns and walls are dragged on and off, and an impossible one says why. It needs no `Root`. */
export const Editor: BoardComponent<EditorProps> = forwardRef(function Editor(props: FullProps<EditorProps>, ref) {
  const { position, options, labels: givenLabels, className, ...others } = props;
  const { flipped, showCoordinates, renderPiece, onChange, onPlay, children, ...frameProps } = others;
  const labels = resolveLabels(editorLabels, givenLabels);
  const given = attempt(() => (position === undefined ? startDraft(options) : readDraft(position, options)));
  return (
    <Frame {...frameProps} ref={ref} name="quoridor-editor" label={labels.editor} className={presetClass(className)}>
      {"fault" in given ? (
        <Notice labels={labels} fault={given.fault} />
      ) : (
        <Workspace given={given.value} {...{ labels, flipped, showCoordinates, renderPiece, onChange, onPlay }}>
          {children}
        </Workspace>
      )}
    </Frame>
  );
});
