"use client";

import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, definePreset, isDiagram } from "../../board/preset.ts";
import { definition } from "./definition.ts";
import { Board, Clues, Controls, Message, Moves, Navigator, Players, Root, Route, Status } from "./index.ts";
import type { SantaMapProps } from "./props.ts";

/** Students chase a hidden Santa. With no props the user plays the students, against a random Santa. */
export const SantaMap: BoardComponent<SantaMapProps> = definePreset<SantaMapProps>(
  "SantaMap",
  definition,
  ({ showMoves = true, className, children, ...props }, ref) => (
    <Root {...props} ref={ref} className={presetClass(className)}>
      <Layout board={<Board />}>
        <Status />
        <Navigator />
        <Clues />
        <Players />
        {!props.match && <Controls />}
        {(!isDiagram(props) || props.refusal) && <Message />}
        <Route />
        {children}
        {showMoves && <Moves />}
      </Layout>
    </Root>
  ),
);
