"use client";

import { forwardRef, type ReactNode } from "react";
import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, isDiagram } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import { Board, Controls, Message, Moves, Players, Root, Save, Status, Walls } from "./index.ts";
import type { QuoridorRootProps } from "./Root.tsx";

/** The props of `QuoridorBoard`. */
export interface QuoridorBoardProps extends QuoridorRootProps {
  /** Whether the moves so far are listed. By default they are. A controlled board lists its `events`. */
  readonly showMoves?: boolean;
  /** Shown in the panel beside the board: a `QuoridorHint`, a clock, anything of your own. */
  readonly children?: ReactNode;
}

/**
 * Quoridor, by the course's rules or the official ones. With no props it is a game for two people. Annotations name a
 * square as `"e4"` and a fence's place as `"e3h"`. `--gridplay-fence` colours the fences, except the last one placed.
 */
export const QuoridorBoard: BoardComponent<QuoridorBoardProps> = forwardRef(function QuoridorBoard(
  { showMoves = true, className, children, ...props }: FullProps<QuoridorBoardProps>,
  ref,
) {
  return (
    <Root {...props} ref={ref} className={presetClass(className)} controls={props.controls ?? !isDiagram(props)}>
      <Layout board={<Board />}>
        <Status />
        <Walls />
        <Players />
        <Controls showMatchButtons={!props.match} />
        {(!isDiagram(props) || props.refusal) && <Message />}
        {children}
        {showMoves && <Moves />}
        <Save />
      </Layout>
    </Root>
  );
});
