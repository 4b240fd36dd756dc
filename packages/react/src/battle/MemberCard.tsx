import type { Tone } from "gridplay/engines";
import { isAlive, type Member, type TeamName } from "gridplay/engines/battle";
import { type CSSProperties, memo, type ReactElement } from "react";
import type { BattleLabels } from "./labels.ts";
import { portrait, type RenderBattlePiece } from "./pieces.tsx";
import { idOf } from "./places.ts";

/** Flat values, so that a card which a turn leaves alone is not rendered again. */
interface MemberCardProps {
  readonly member: Member;
  readonly team: TeamName;
  readonly index: number;
  readonly acted: boolean;
  readonly change: number;
  readonly isCursor: boolean;
  readonly isFilter: boolean;
  readonly markTone: Tone | undefined;
  readonly markLabel: string | undefined;
  /** From 0 to 1. */
  readonly heat: number;
  readonly labels: BattleLabels;
  readonly renderPiece: RenderBattlePiece | undefined;
}

// A class that deals in fractions must not fill its card with digits.
const rounded = (value: number): number => Math.round(value * 10) / 10;

function bar(vital: "health" | "mana", labels: BattleLabels, value: number, most: number): ReactElement {
  const label = labels[vital];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a meter element can be neither styled alike everywhere nor animated
    <div
      role="meter"
      aria-label={label}
      aria-valuetext={labels.bar(label, rounded(value), most)}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={most}
      data-vital={vital}
    >
      <i>
        <i style={{ width: `${most && rounded((100 * value) / most)}%` }} />
      </i>
      {labels.amount(rounded(value))}
    </div>
  );
}

function Card(props: MemberCardProps): ReactElement {
  const { member, team, acted, change, markLabel, labels } = props;
  const id = idOf(props);
  const isDead = !isAlive(member);
  return (
    // biome-ignore lint/a11y/useSemanticElements: the grid is laid out as cards, not as a table
    <div
      role="gridcell"
      tabIndex={props.isCursor ? 0 : -1}
      className="gp-battle-member"
      aria-selected={props.isFilter}
      data-square={id}
      data-team={team}
      data-holds={member.type}
      data-acted={acted || undefined}
      data-dead={isDead || undefined}
      data-mark={props.markTone}
      style={props.heat ? ({ "--gp-warmth": `${Math.round(props.heat * 22)}%` } as CSSProperties) : undefined}
    >
      {portrait(member, team, props.renderPiece)}
      <div className="gp-battle-name">
        <b>{labels.type(member.type)}</b> <small>{labels.member(team, props.index + 1)}</small>
      </div>
      <div className="gp-battle-bars">
        {isDead && <p>{labels.dead}</p>}
        {bar("health", labels, member.health, member.maxHealth)}
        {member.maxMana > 0 && bar("mana", labels, member.mana, member.maxMana)}
      </div>
      {change !== 0 && (
        <span key={member.health} className="gp-battle-badge" data-change={change < 0 ? "loss" : "gain"}>
          {labels.change(rounded(change))}
        </span>
      )}
      {acted && <p className="gp-unseen">{labels.acted}</p>}
      {markLabel && <span className="gp-battle-badge">{markLabel}</span>}
    </div>
  );
}

export const MemberCard = /* @__PURE__ */ memo(Card);
