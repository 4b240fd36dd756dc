import {
  type BattleOptions,
  battle,
  listTypes,
  TEAM_NAMES,
  type TeamName,
  type TypeOffer,
} from "gridplay/engines/battle";
import { type ReactElement, useState } from "react";
import { attempt } from "../../../board/attempt.ts";
import { Card } from "../../../board/Card.tsx";
import { Notice } from "../../../board/Notice.tsx";
import sidesSheet from "../../../parts/sides.css.generated.ts";
import { isSame } from "../../../picture/is-same.ts";
import { Style } from "../../../styles/Style.tsx";
import portraitSheet from "../roster/portrait.css.generated.ts";
import { useSteadyEngine } from "../use-steady-engine.ts";
import builderSheet from "./builder.css.generated.ts";
import { Camp } from "./Camp.tsx";
import type { TeamBuilderLabels } from "./labels.ts";
import { OddsPanel, type OddsProps } from "./OddsPanel.tsx";
import type { LineUp, TeamBuilderProps } from "./props.ts";
import { namesOf, priceOf, type Rosters } from "./rosters.ts";
import { Ware } from "./Ware.tsx";

interface BuilderProps
  extends Pick<
    TeamBuilderProps,
    "engine" | "gold" | "availTypes" | "value" | "defaultValue" | "onChange" | "renderPiece"
  > {
  readonly odds: OddsProps;
  readonly labels: TeamBuilderLabels;
}

function toLineUp({ A, B }: Rosters): LineUp {
  return { ...(A.length > 0 && { teamA: namesOf(A) }), ...(B.length > 0 && { teamB: namesOf(B) }) };
}

/** The shop, the two teams and their odds. */
export function Builder(props: BuilderProps): ReactElement {
  const engine = useSteadyEngine(props.engine ?? battle);
  const { availTypes, renderPiece, odds, labels } = props;
  const [owned, setOwned] = useState(props.defaultValue ?? {});
  const [changed, setChanged] = useState<{ readonly team: TeamName; readonly from: readonly string[] }>();
  const market = attempt(() => {
    const { teamA = [], teamB = [] } = props.value ?? owned;
    const resolved = engine.resolve({ gold: props.gold, availTypes });
    const teams: Rosters = { A: listTypes(engine, teamA), B: listTypes(engine, teamB) };
    return { gold: resolved.gold, shop: listTypes(engine, resolved.availTypes), teams };
  });
  if ("fault" in market) return <Notice labels={labels} fault={market.fault} />;
  const { gold, shop, teams } = market.value;

  const optionsOf = (rosters: Rosters): Partial<BattleOptions> => ({
    gold,
    ...(availTypes && { availTypes }),
    ...toLineUp(rosters),
  });
  // The engine says what a team may hold.
  const canHold = (members: readonly TypeOffer[]): boolean =>
    "value" in attempt(() => engine.resolve(optionsOf({ A: members, B: members })));
  const lineUp = attempt(() => engine.resolve(optionsOf(teams)));

  function change(team: TeamName, members: readonly TypeOffer[]): void {
    const next = toLineUp({ ...teams, [team]: members });
    setOwned(next);
    setChanged({ team, from: namesOf(teams[team]) });
    props.onChange?.(next);
  }

  /** From what is shown, since an app that controls the teams may have refused the change. */
  function announcement(): string {
    const members = changed && teams[changed.team];
    if (!members || isSame(namesOf(members), changed.from)) return "";
    const names = namesOf(members).map((type) => labels.type(type));
    return labels.changed(labels.team(changed.team), names, gold - priceOf(members));
  }

  const shared = { labels, renderPiece, onChange: change };
  return (
    <>
      <Card className="gp-battle-builder gp-scroll" sheet={builderSheet}>
        <ul className="gp-battle-shop" aria-label={labels.shop}>
          {shop.map((offer) => (
            <Ware key={offer.member.type} {...shared} offer={offer} teams={teams} gold={gold} canHold={canHold} />
          ))}
        </ul>
        <div className="gp-battle-camps">
          {TEAM_NAMES.map((team) => (
            <Camp key={team} {...shared} team={team} members={teams[team]} gold={gold} />
          ))}
          {"fault" in lineUp ? (
            <Notice labels={labels} fault={lineUp.fault} />
          ) : (
            odds.battles !== 0 && <OddsPanel {...odds} engine={engine} options={optionsOf(teams)} labels={labels} />
          )}
        </div>
        <p role="status" className="gp-unseen">
          {announcement()}
        </p>
      </Card>
      <Style {...sidesSheet} />
      <Style {...portraitSheet} />
    </>
  );
}
