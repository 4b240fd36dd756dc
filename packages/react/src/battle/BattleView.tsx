import type { Outcome } from "gridplay/engines";
import {
  type BattleAction,
  type BattleEvent,
  type BattleOptions,
  type BattleState,
  roundOf,
  TEAM_NAMES,
  type TeamName,
  type Teams,
  teamToAct,
} from "gridplay/engines/battle";
import { type ReactElement, useMemo, useState } from "react";
import { controlRow, messageLine } from "../board/parts.tsx";
import type { ViewProps } from "../board/table.ts";
import { LogPane } from "./LogPane.tsx";
import type { BattleLabels } from "./labels.ts";
import { createRowReader, holds, type Moment, momentAt } from "./log-reading.ts";
import { idOf, placeOf } from "./places.ts";
import type { BattleLogProps } from "./props.ts";
import { Roster } from "./Roster.tsx";

type Props = ViewProps<BattleOptions, BattleState, BattleAction, BattleEvent, BattleLabels, BattleLogProps>;

/** The round, and what is going on in it. */
function headline(
  labels: BattleLabels,
  { turns }: BattleState,
  outcome: Outcome | null,
  moment?: Moment,
): [number, string] {
  if (moment) return [moment.event.round, labels.moment(moment.line + 1)];
  if (!outcome) return [roundOf(turns), labels.turn(labels.team(teamToAct(turns)))];
  const result = outcome.winner ? labels.won(labels.team(TEAM_NAMES[outcome.winner - 1] as TeamName)) : labels.draw;
  return [roundOf(Math.max(0, turns - 1)), result];
}

function memberFilter(
  teams: Teams,
  filter: string | undefined,
  onFilter: (id: string) => void,
  labels: BattleLabels,
): ReactElement {
  return (
    <label className="gp-battle-filter">
      <span className="gp-muted">{labels.filter}</span>
      <select className="gp-button" value={filter ?? ""} onChange={(event) => onFilter(event.target.value)}>
        <option value="">{labels.everyone}</option>
        {TEAM_NAMES.flatMap((team) =>
          teams[team].map(({ type }, index) => {
            const id = idOf({ team, index });
            return <option key={id} value={id}>{`${labels.member(team, index + 1)} ${labels.type(type)}`}</option>;
          }),
        )}
      </select>
    </label>
  );
}

export function BattleView({ table, labels, props }: Props): ReactElement {
  const { state, log, outcome } = table;
  const { showLog = !!(table.match ?? props.events) } = props;
  const [asked, setFilter] = useState(props.defaultFilter);
  const [moment, setMoment] = useState<Moment>();
  if (moment && !(showLog && holds(log, moment.line, moment.event))) setMoment(undefined);

  const filtered = showLog ? placeOf(asked, state.teams) : undefined;
  const filter = filtered && idOf(filtered);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `filter` is the member's name, and outlasts the object
  const readRows = useMemo(() => createRowReader(filtered), [filter]);
  const [round, status] = headline(labels, state, outcome, moment);

  function onFilter(id?: string): void {
    setFilter(id);
    setMoment(undefined);
  }

  return (
    <div className="gp-battle" data-has-log={showLog} data-round={round} data-turns={state.turns}>
      <div className="gp-row gp-battle-head">
        <p className="gp-title">
          {status} <span className="gp-muted">{labels.round(round)}</span>
        </p>
        {controlRow(table, labels)}
      </div>
      <Roster
        teams={moment?.teams ?? state.teams}
        turn={moment?.turn ?? state.last}
        annotations={table.annotations}
        renderPiece={props.renderPiece}
        onFilter={showLog ? onFilter : undefined}
        {...{ labels, filter }}
      />
      {showLog && (
        <div className="gp-battle-story">
          {memberFilter(state.teams, filter, onFilter, labels)}
          <LogPane
            key={filter}
            rows={readRows(log)}
            chosen={moment?.line}
            onChoose={(line) => setMoment(line === undefined ? undefined : momentAt(log, state.teams, line))}
            {...{ log, state, labels }}
          >
            {messageLine(table, labels, moment ? labels.event(moment.event, state) : labels.tip)}
          </LogPane>
        </div>
      )}
      {!showLog && (table.match?.stop || table.refusal) && messageLine(table, labels)}
      {props.children && <div className="gp-battle-extra">{props.children}</div>}
    </div>
  );
}
