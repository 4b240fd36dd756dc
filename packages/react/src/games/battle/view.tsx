"use client";

import { roundOf } from "gridplay/engines/battle";
import { type ReactElement, type ReactNode, useCallback, useState } from "react";
import { createRootContext, useRootContext } from "../../board/context.ts";
import { useBoard } from "./context.ts";
import { holds, type Moment, momentAt } from "./log/reading.ts";
import { type BattleLook, COLORS } from "./picture/options.ts";
import type { SceneProps } from "./picture/Picture.tsx";
import { idOf, placeOf } from "./picture/places.ts";

interface ViewProps extends BattleLook {
  readonly defaultFilter: string | undefined;
  readonly children: ReactNode;
}

/** What a battle's parts share beside the battle: how the user is reading its log. */
interface View extends BattleLook {
  /** Whether a `Moves` is drawn. Without one, there is nothing to filter. */
  readonly hasLog: boolean;
  /** The id of the member that the log is cut down to. */
  readonly filter: string | undefined;
  /** The line that the user has gone back to. */
  readonly moment: Moment | undefined;
  /** The round that is shown. */
  readonly round: number;
  setFilter(id?: string): void;
  /** Goes back to a line, or with none to the present. */
  chooseLine(line?: number): void;
  /** For an effect of a `Moves`. Returns what takes it off again. */
  addLog(): () => void;
}

const ViewContext = createRootContext<View>("Battle");

export function useView(): View {
  return useRootContext(ViewContext);
}

/** All that the board shows, for `Board` to draw and `Save` to keep. */
export function useScene(): SceneProps {
  const { state, annotations, labels } = useBoard();
  const { moment, renderPiece } = useView();
  const { teams, turn } = moment ?? { teams: state.teams, turn: state.last };
  return { teams, turn, annotations, labels, renderPiece, colors: COLORS };
}

export function ViewProvider({ defaultFilter, renderPiece, children }: ViewProps): ReactElement {
  const { state, log, outcome } = useBoard();
  const [askedFilter, setFilter] = useState(defaultFilter);
  const [moment, setMoment] = useState<Moment>();
  const [logs, setLogs] = useState(0);
  const hasLog = logs > 0;
  if (moment && !(hasLog && holds(log, moment.line, moment.event))) setMoment(undefined);
  const filtered = placeOf(askedFilter, state.teams);

  const view: View = {
    renderPiece,
    hasLog,
    filter: filtered && idOf(filtered),
    moment,
    round: moment?.event.round ?? roundOf(outcome ? Math.max(0, state.turns - 1) : state.turns),
    setFilter(id) {
      setFilter(id);
      setMoment(undefined);
    },
    chooseLine: (line) => setMoment(line === undefined ? undefined : momentAt(log, state.teams, line)),
    addLog: useCallback(() => {
      setLogs((count) => count + 1);
      return () => setLogs((count) => count - 1);
    }, []),
  };
  return <ViewContext.Provider value={view}>{children}</ViewContext.Provider>;
}
