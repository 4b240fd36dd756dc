// biome-ignore-all lint/a11y/useSemanticElements: the grid is laid out as cards, not as a table
// biome-ignore-all lint/a11y/useFocusableInteractive: in the grid pattern only cells take the focus
"use client";

import { isAlive, TEAM_NAMES, type TeamName } from "gridplay/engines/battle";
import { type KeyboardEvent, type ReactElement, type SyntheticEvent, useState } from "react";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { cursorTarget } from "../../../grid/cursor.ts";
import barSheet from "../../../parts/bar.css.generated.ts";
import sidesSheet from "../../../parts/sides.css.generated.ts";
import { clamp } from "../../../picture/geometry.ts";
import { context, useBoard } from "../context.ts";
import { cardNotesOf } from "../picture/cards.ts";
import { idOf, isSamePlace, placeOf, sideOf } from "../picture/places.ts";
import { Arrows } from "../roster/Arrows.tsx";
import { MemberCard } from "../roster/MemberCard.tsx";
import memberSheet from "../roster/member.css.generated.ts";
import portraitSheet from "../roster/portrait.css.generated.ts";
import rosterSheet from "../roster/roster.css.generated.ts";
import { useActionInView } from "../roster/use-action-in-view.ts";
import { useScene, useView } from "../view.tsx";

// Beyond this many rows the cards are drawn lower, so that ten a side fit on a projector.
const ROOMY_ROWS = 6;

const idAt = ({ target }: SyntheticEvent): string | undefined =>
  (target as Element).closest<HTMLElement>("[data-square]")?.dataset.square;

const sheets = [sidesSheet, barSheet, portraitSheet, rosterSheet, memberSheet];

/** Both teams side by side, as a grid with one tab stop, and who acted on whom between them. */
export const Board: Part = definePart(
  { context, name: "Board", className: "gp-battle-board", sheets },
  function Board({ children, ...props }) {
    const { labels } = useBoard();
    const { round, hasLog, filter, setFilter } = useView();
    const scene = useScene();
    const { teams, turn, renderPiece } = scene;
    const roster = useActionInView(turn);
    const [focused, setFocused] = useState<string>();
    const rows = Math.max(teams.A.length, teams.B.length);
    const cursor = placeOf(focused, teams) ?? { team: "A", index: 0 };
    const notesOn = cardNotesOf(scene);

    function toggle(id: string | undefined): void {
      if (id && hasLog) setFilter(id === filter ? undefined : id);
    }

    function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
      const from = placeOf(idAt(event), teams);
      if (!from || event.altKey || event.metaKey) return;
      const target = cursorTarget(event, [from.index, TEAM_NAMES.indexOf(from.team)]);
      if (target) {
        const team = target[1] > 0 ? "B" : "A";
        const index = clamp(target[0], 0, teams[team].length - 1);
        event.currentTarget.querySelector<HTMLElement>(`[data-square="${idOf({ team, index })}"]`)?.focus();
      } else if (event.key === "Enter" || event.key === " ") toggle(idOf(from));
      else if (event.key === "Escape" && hasLog && filter) setFilter();
      else return;
      event.preventDefault();
    }

    function cell(team: TeamName, index: number): ReactElement {
      const member = teams[team][index];
      if (!member) return <div key={team} role="gridcell" aria-label={labels.noMember} />;
      const place = { team, index };
      const id = idOf(place);
      return (
        <MemberCard
          key={team}
          member={member}
          team={team}
          index={index}
          labels={labels}
          renderPiece={renderPiece}
          {...notesOn(place)}
          isCursor={isSamePlace(cursor, place)}
          isFilter={hasLog && id === filter}
        />
      );
    }

    return (
      <div {...props} data-round={round}>
        <div
          ref={roster}
          role="grid"
          className="gp-battle-roster"
          aria-label={labels.teams}
          aria-description={hasLog ? labels.teamsHelp : undefined}
          data-is-tall={rows > ROOMY_ROWS}
          data-filters={hasLog}
          onFocus={(event) => setFocused(idAt(event))}
          onClick={(event) => toggle(idAt(event))}
          onKeyDown={onKeyDown}
        >
          <div role="row">
            {TEAM_NAMES.map((team) => (
              <div key={team} role="columnheader" className="gp-side" data-team={team} data-side={sideOf(team)}>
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
            <Arrows roster={scene} />
          </div>
        </div>
        {children}
      </div>
    );
  },
);
