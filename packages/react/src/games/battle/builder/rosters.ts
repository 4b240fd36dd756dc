import type { TeamName, TypeOffer } from "gridplay/engines/battle";
import type { TeamBuilderLabels } from "./labels.ts";
import type { TeamBuilderProps } from "./props.ts";

/** What each team has bought. */
export type Rosters = Readonly<Record<TeamName, readonly TypeOffer[]>>;

/** What the shop and the camps are both given. */
export interface Counter extends Pick<TeamBuilderProps, "renderPiece"> {
  readonly labels: TeamBuilderLabels;
  readonly onChange: (team: TeamName, members: readonly TypeOffer[]) => void;
}

export function namesOf(team: readonly TypeOffer[]): string[] {
  return team.map(({ member }) => member.type);
}

export function priceOf(team: readonly TypeOffer[]): number {
  return team.reduce((sum, { cost }) => sum + cost, 0);
}
