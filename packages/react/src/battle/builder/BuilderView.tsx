import { messageOf } from "gridplay/engines";
import {
  type BattleOptions,
  battle,
  listTypes,
  TEAM_NAMES,
  type TeamName,
  type TypeOffer,
} from "gridplay/engines/battle";
import { type ReactElement, useState } from "react";
import { invalidNotice } from "../../board/Boundary.tsx";
import { button } from "../../board/parts.tsx";
import { portrait } from "../pieces.tsx";
import type { TeamBuilderLabels } from "./labels.ts";
import { OddsPanel } from "./OddsPanel.tsx";
import type { LineUp, TeamBuilderProps } from "./props.ts";

const PLUS_ICON = "M12 5v14M5 12h14";
const MINUS_ICON = "M5 12h14";
const CLEAR_ICON = "M6 6l12 12M18 6 6 18";

interface BuilderViewProps {
  readonly props: TeamBuilderProps;
  readonly labels: TeamBuilderLabels;
}

type Rosters = Readonly<Record<TeamName, readonly TypeOffer[]>>;

const namesOf = (team: readonly TypeOffer[]): string[] => team.map(({ member }) => member.type);
const priceOf = (team: readonly TypeOffer[]): number => team.reduce((sum, { cost }) => sum + cost, 0);

function toLineUp({ A, B }: Rosters): LineUp {
  return { ...(A.length > 0 && { teamA: namesOf(A) }), ...(B.length > 0 && { teamB: namesOf(B) }) };
}

export function BuilderView({ props, labels }: BuilderViewProps): ReactElement {
  const { engine = battle, availTypes, renderPiece } = props;
  const [owned, setOwned] = useState(props.defaultValue ?? {});
  const [announcement, setAnnouncement] = useState("");
  const { teamA = [], teamB = [] } = props.value ?? owned;
  let shop: TypeOffer[];
  let teams: Rosters;
  let gold: number;
  try {
    const resolved = engine.resolve({ gold: props.gold, availTypes });
    gold = resolved.gold;
    shop = listTypes(engine, resolved.availTypes);
    teams = { A: listTypes(engine, teamA), B: listTypes(engine, teamB) };
  } catch (thrown) {
    return invalidNotice(labels, thrown);
  }
  const optionsOf = (rosters: Rosters): Partial<BattleOptions> => ({
    gold,
    ...(availTypes && { availTypes }),
    ...toLineUp(rosters),
  });

  /** The engine says what a team may hold. */
  function faultOf(rosters: Rosters): string | undefined {
    try {
      engine.resolve(optionsOf(rosters));
      return undefined;
    } catch (thrown) {
      return messageOf(thrown);
    }
  }

  function change(team: TeamName, members: readonly TypeOffer[]): void {
    const next = toLineUp({ ...teams, [team]: members });
    setOwned(next);
    const names = namesOf(members).map((type) => labels.type(type));
    setAnnouncement(labels.changed(labels.team(team), names, gold - priceOf(members)));
    props.onChange?.(next);
  }

  function stepper(offer: TypeOffer, team: TeamName): ReactElement {
    const members = teams[team];
    const names = namesOf(members);
    const { type } = offer.member;
    const last = names.lastIndexOf(type);
    const more = [...members, offer];
    const words = [labels.type(type), labels.team(team)] as const;
    const sell = (): void =>
      change(
        team,
        members.filter((_, index) => index !== last),
      );
    const isTooMuch = faultOf({ A: more, B: more }) !== undefined;
    return (
      <span key={team} className="gp-battle-stepper" data-team={team}>
        <small>{words[1]}</small>
        {button("sell", labels.sell(...words), sell, { icon: MINUS_ICON, disabled: last < 0 })}
        <b>{names.filter((name) => name === type).length}</b>
        {button("buy", labels.buy(...words), () => change(team, more), { icon: PLUS_ICON, disabled: isTooMuch })}
      </span>
    );
  }

  function ware(offer: TypeOffer): ReactElement {
    const { member, cost, description } = offer;
    return (
      <li key={member.type}>
        {portrait(member, null, renderPiece)}
        <div>
          <p>
            <b>{labels.type(member.type)}</b> <span className="gp-battle-price">{labels.cost(cost)}</span>
          </p>
          <p className="gp-battle-small">{labels.description(member.type, description)}</p>
          <p className="gp-battle-small gp-muted">{labels.stats(member)}</p>
        </div>
        <div className="gp-battle-steppers">{TEAM_NAMES.map((team) => stepper(offer, team))}</div>
      </li>
    );
  }

  function camp(team: TeamName): ReactElement {
    const members = teams[team];
    const name = labels.team(team);
    const left = gold - priceOf(members);
    return (
      <div key={team} className="gp-battle-camp" data-team={team}>
        <p>
          <b>{name}</b> <span className="gp-battle-small gp-muted">{labels.goldLeft(left, gold)}</span>
        </p>
        {button("clear", labels.clear(name), () => change(team, []), { icon: CLEAR_ICON, disabled: !members.length })}
        {members.length === 0 ? (
          <p className="gp-battle-small gp-muted">{labels.randomTeam}</p>
        ) : (
          <ul aria-label={name}>
            {members.map(({ member }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: members of one type are alike
              <li key={index} title={labels.type(member.type)}>
                {portrait(member, team, renderPiece)}
                <span className="gp-unseen">{labels.type(member.type)}</span>
              </li>
            ))}
          </ul>
        )}
      </div>
    );
  }

  const { battles, seed, onOdds, onWatch } = props;
  const fault = faultOf(teams);
  return (
    <div className="gp-card">
      <div className="gp-battle-builder">
        <ul className="gp-battle-shop" aria-label={labels.shop}>
          {shop.map(ware)}
        </ul>
        <div className="gp-panel">
          {TEAM_NAMES.map(camp)}
          {fault !== undefined
            ? invalidNotice(labels, fault)
            : battles !== 0 && (
                <OddsPanel options={optionsOf(teams)} {...{ engine, battles, seed, onOdds, onWatch, labels }} />
              )}
        </div>
      </div>
      <p role="status" className="gp-unseen">
        {announcement}
      </p>
    </div>
  );
}
