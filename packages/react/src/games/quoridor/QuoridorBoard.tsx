"use client";

import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, definePreset, isDiagram } from "../../board/preset.ts";
import { definition } from "./definition.ts";
import { Board, Controls, Message, Moves, Players, Root, Status, Walls } from "./index.ts";
import type { QuoridorBoardProps } from "./props.ts";

/** Quoridor, by the course's rules or the official ones. With no props it is a game for two people. */
export const QuoridorBoard: BoardComponent<QuoridorBoardProps> = definePreset<QuoridorBoardProps>(
  "QuoridorBoard",
  definition,
  ({ showMoves = true, className, children, ...props }, ref) => (
    <Root {...props} ref={ref} className={presetClass(className)} controls={props.controls ?? !isDiagram(props)}>
      <Layout board={<Board />}>
        <Status />
        <Walls />
        <Players />
        <Controls showMatchButtons={!props.match} />
        {(!isDiagram(props) || props.refusal) && <Message />}
        {children}
        {showMoves && <Moves />}
      </Layout>
    </Root>
  ),
);
