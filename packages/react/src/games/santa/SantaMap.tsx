"use client";

import { forwardRef, type ReactNode } from "react";
import { presetClass } from "../../board/Card.tsx";
import { Layout } from "../../board/Layout.tsx";
import { type BoardComponent, isDiagram } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import { Board, Clues, Controls, Message, Moves, Navigator, Players, Root, Route, Save, Status } from "./index.ts";
import type { SantaRootProps } from "./Root.tsx";

/** The props of `SantaMap`. */
export interface SantaMapProps extends SantaRootProps {
  /** Whether the latest moves are listed, where the panel stands beside the board. By default they are. */
  readonly showMoves?: boolean;
  /** Shown in the panel beside the board. */
  readonly children?: ReactNode;
}

/**
 * Students chase a hidden Santa. With no props the user plays the students, against a random Santa. Heat that adds up to
 * 1 is also written out in percent. `--gridplay-station` colours the stations.
 */
export const SantaMap: BoardComponent<SantaMapProps> = forwardRef(function SantaMap(
  { showMoves = true, className, children, ...props }: FullProps<SantaMapProps>,
  ref,
) {
  return (
    <Root {...props} ref={ref} className={presetClass(className)} controls={props.controls ?? !isDiagram(props)}>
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
        <Save />
      </Layout>
    </Root>
  );
});
