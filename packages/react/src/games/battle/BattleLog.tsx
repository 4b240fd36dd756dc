"use client";

import { Card, presetClass } from "../../board/Card.tsx";
import { type BoardComponent, definePreset } from "../../board/preset.ts";
import { definition } from "./definition.ts";
import { Board, Controls, Message, Moves, Root, Status } from "./index.ts";
import presetSheet from "./preset.css.generated.ts";
import type { BattleLogProps } from "./props.ts";

/** A battle: both teams, who acts on whom, and the log. With no props it buys two teams and lets them fight. */
export const BattleLog: BoardComponent<BattleLogProps> = definePreset<BattleLogProps>(
  "BattleLog",
  definition,
  ({ showLog, className, children, ...props }, ref) => {
    const hasLog = showLog ?? !!(props.match || props.state === undefined || props.events);
    return (
      <Root {...props} ref={ref} className={presetClass(className)}>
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
        </Card>
      </Root>
    );
  },
);
