"use client";

import { forwardRef, type ReactNode } from "react";
import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, isDiagram } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import { Board, Controls, Input, Message, Pad, Root, Save, Score, Status } from "./index.ts";
import type { BotCleanRootProps } from "./Root.tsx";

/** The props of `BotCleanBoard`. */
export interface BotCleanBoardProps extends BotCleanRootProps {
  /** Whether the text that a bot is given stands beside the grid. By default it does. */
  readonly showInput?: boolean;
  /** Shown in the panel beside the board. */
  readonly children?: ReactNode;
}

/**
 * The four BotClean games. With no props, a person drives the robot in the stochastic one. Annotations name a cell as
 * `[row, col]`. `--gridplay-dirt` colours the dirt, and `--gridplay-seat-1` the robot.
 */
export const BotCleanBoard: BoardComponent<BotCleanBoardProps> = forwardRef(function BotCleanBoard(
  { showInput = true, className, children, ...props }: FullProps<BotCleanBoardProps>,
  ref,
) {
  return (
    <Root {...props} ref={ref} className={presetClass(className)} controls={props.controls ?? !isDiagram(props)}>
      <Layout board={<Board />}>
        <Status />
        <Score />
        <Pad />
        {!props.match && <Controls />}
        {(!isDiagram(props) || props.refusal) && <Message />}
        {showInput && <Input />}
        {children}
        <Save />
      </Layout>
    </Root>
  );
});
