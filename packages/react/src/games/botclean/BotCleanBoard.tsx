"use client";

import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, definePreset, isDiagram } from "../../board/preset.ts";
import { definition } from "./definition.ts";
import { Board, Controls, Input, Message, Pad, Root, Score, Status } from "./index.ts";
import type { BotCleanBoardProps } from "./props.ts";

/** The four BotClean games. With no props, a person drives the robot in the stochastic one. */
export const BotCleanBoard: BoardComponent<BotCleanBoardProps> = definePreset<BotCleanBoardProps>(
  "BotCleanBoard",
  definition,
  ({ showInput = true, className, children, ...props }, ref) => (
    <Root {...props} ref={ref} className={presetClass(className)}>
      <Layout board={<Board />}>
        <Status />
        <Score />
        <Pad />
        {!props.match && <Controls />}
        {(!isDiagram(props) || props.refusal) && <Message />}
        {showInput && <Input />}
        {children}
      </Layout>
    </Root>
  ),
);
