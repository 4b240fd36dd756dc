"use client";

import { forwardRef, type ReactNode } from "react";
import { Card, presetClass } from "../../board/Card.tsx";
import { type BoardComponent, isDiagram } from "../../board/preset.ts";
import type { FullProps } from "../../board/props.ts";
import { Board, Controls, Message, Moves, Root, Save, Status } from "./index.ts";
import presetSheet from "./preset.css.generated.ts";
import type { BattleRootProps } from "./Root.tsx";

/** The props of `BattleLog`. */
export interface BattleLogProps extends BattleRootProps {
  /** Whether the log is shown beside the teams. By default it is, except with `state` and no `events`. */
  readonly showLog?: boolean;
  /** Shown under the teams and the log. */
  readonly children?: ReactNode;
}

/**
 * A battle: both teams, who acts on whom, and the log. With no props it buys two teams and lets them fight. Nobody moves,
 * so `seats`, `playAs`, `viewer` and `onAction` change nothing. Annotations name a member as `"A1"`. Its own variables
 * are `--gridplay-health`, `--gridplay-mana` and `--gridplay-log-height`. Teams taller than `--gridplay-max-height` scroll.
 */
export const BattleLog: BoardComponent<BattleLogProps> = forwardRef(function BattleLog(
  { showLog, className, children, ...props }: FullProps<BattleLogProps>,
  ref,
) {
  const hasLog = showLog ?? !!(props.match || props.state === undefined || props.events);
  return (
    <Root {...props} ref={ref} className={presetClass(className)} controls={props.controls ?? !isDiagram(props)}>
      <Card className="gp-battle" sheet={presetSheet}>
        <div className="gp-row">
          <Status />
          {!props.match && <Controls />}
        </div>
        <div className="gp-battle-body">
          <Board />
          {hasLog && (
            <Moves>
              <Message />
            </Moves>
          )}
        </div>
        {!hasLog && <Message />}
        {children && <div>{children}</div>}
        <Save />
      </Card>
    </Root>
  );
});
