import { BattleLog, type BattleSetup, TeamBuilder, type TeamBuilderProps } from "gridplay/react";
import { type ReactElement, useRef, useState } from "react";

/** A team builder over the battle that its Watch buttons choose. */
export function BuildAndWatch({ first, ...props }: TeamBuilderProps & { readonly first: BattleSetup }): ReactElement {
  const [watched, setWatched] = useState({ battle: first, count: 0 });
  const log = useRef<HTMLDivElement>(null);

  function watch(battle: BattleSetup): void {
    setWatched({ battle, count: watched.count + 1 });
    log.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <TeamBuilder {...props} onWatch={watch} />
      <div ref={log}>
        {/* A new key starts the battle again, also when it is the same one. */}
        <BattleLog key={watched.count} engine={props.engine} autoPlay={watched.count > 0} {...watched.battle} />
      </div>
    </>
  );
}
