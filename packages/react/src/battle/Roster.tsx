// biome-ignore-all lint/a11y/useSemanticElements: the grid is laid out as cards, not as a table
// biome-ignore-all lint/a11y/useFocusableInteractive: in the grid pattern only cells take the focus
import type { Annotations, Square } from "gridplay/engines";
import { isAlive, TEAM_NAMES, type TeamName, type Teams, type TurnSummary } from "gridplay/engines/battle";
import { type KeyboardEvent, type ReactElement, type SyntheticEvent, useState } from "react";
import { cursorTarget } from "../grid/SquareGrid.tsx";
import { drawArrows } from "./arrows.tsx";
import type { BattleLabels } from "./labels.ts";
import { MemberCard } from "./MemberCard.tsx";
import type { RenderBattlePiece } from "./pieces.tsx";
import { idOf, isSamePlace, placeOf } from "./places.ts";

interface RosterProps {
  readonly teams: Teams;
  readonly turn: TurnSummary | null;
  readonly annotations: readonly Annotations[];
  readonly labels: BattleLabels;
  readonly renderPiece: RenderBattlePiece | undefined;
  /** The id of the member that the log is cut down to. */
  readonly filter: string | undefined;
  /** Absent where there is no log. */
  readonly onFilter: ((id?: string) => void) | undefined;
}

// Beyond this many rows the cards are drawn lower, so that ten a side fit on a projector.
const ROOMY_ROWS = 6;

const idAt = ({ target }: SyntheticEvent): string | undefined =>
  (target as Element).closest<HTMLElement>("[data-square]")?.dataset.square;

/** Both teams side by side, as a grid with one tab stop, and who acted on whom between them. */
export function Roster({ teams, turn, annotations, labels, renderPiece, filter, onFilter }: RosterProps): ReactElement {
  const [focused, setFocused] = useState<string>();
  const rows = Math.max(teams.A.length, teams.B.length);
  const cursor = placeOf(focused, teams) ?? { team: "A", index: 0 };
  const byId = <Note extends { readonly at: Square }>(notes: readonly Note[]): Map<string, Note> =>
    new Map(notes.filter(({ at }) => placeOf(at, teams)).map((note) => [`${note.at}`.toUpperCase(), note]));
  const marks = byId(annotations.flatMap(({ marks = [] }) => marks));
  const heat = byId(annotations.flatMap(({ heat = [] }) => heat).filter(({ value }) => value > 0));
  const hottest = Math.max(...Array.from(heat.values(), ({ value }) => value));
  const changes = new Map(turn?.effects.map((effect) => [idOf(effect), effect.health]));

  const toggle = (id: string | undefined): void => (id ? onFilter?.(id === filter ? undefined : id) : undefined);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const from = placeOf(idAt(event), teams);
    if (!from || event.altKey || event.metaKey) return;
    const target = cursorTarget(event, [from.index, TEAM_NAMES.indexOf(from.team)]);
    if (target) {
      const team = target[1] > 0 ? "B" : "A";
      const index = Math.max(0, Math.min(target[0], teams[team].length - 1));
      event.currentTarget.querySelector<HTMLElement>(`[data-square="${idOf({ team, index })}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") toggle(idOf(from));
    else if (event.key === "Escape" && filter) onFilter?.();
    else return;
    event.preventDefault();
  }

  function cell(team: TeamName, index: number): ReactElement {
    const member = teams[team][index];
    if (!member) return <div key={team} role="gridcell" aria-label={labels.noMember} />;
    const place = { team, index };
    const id = idOf(place);
    const mark = marks.get(id);
    return (
      <MemberCard
        key={team}
        {...{ member, team, index, labels, renderPiece }}
        acted={!!turn && isSamePlace(turn.actor, place)}
        change={changes.get(id) ?? 0}
        isCursor={isSamePlace(cursor, place)}
        isFilter={id === filter}
        markTone={mark && (mark.tone ?? "info")}
        markLabel={mark?.label}
        heat={heat.has(id) ? (heat.get(id)?.value ?? 0) / hottest : 0}
      />
    );
  }

  return (
    <div
      role="grid"
      className="gp-battle-roster"
      aria-label={labels.teams}
      aria-description={onFilter && labels.teamsHelp}
      data-is-tall={rows > ROOMY_ROWS}
      data-filters={!!onFilter}
      onFocus={(event) => setFocused(idAt(event))}
      onClick={(event) => toggle(idAt(event))}
      onKeyDown={onKeyDown}
    >
      <div role="row">
        {TEAM_NAMES.map((team) => (
          <div key={team} role="columnheader" data-team={team}>
            <b>{labels.team(team)}</b>{" "}
            <small>{labels.standing(teams[team].filter(isAlive).length, teams[team].length)}</small>
          </div>
        ))}
      </div>
      <div role="rowgroup">
        {Array.from({ length: rows }, (_, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a member never leaves its place
          <div key={index} role="row">
            {TEAM_NAMES.map((team) => cell(team, index))}
          </div>
        ))}
        {drawArrows(teams, turn, annotations)}
      </div>
    </div>
  );
}
