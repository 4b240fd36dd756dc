import type { Member, TeamName } from "gridplay/engines/battle";
import { memo, type ReactElement, type ReactNode } from "react";

/** What `renderPiece` is asked to draw, in SVG, in a box of 100 by 100. */
export interface BattlePiece {
  /** The name of its type, such as `"Mage"`. */
  readonly type: string;
  /** Null in a team builder's shop. */
  readonly team: TeamName | null;
  /** Its health, mana and other fields. */
  readonly member: Member;
}

export type RenderBattlePiece = (piece: BattlePiece) => ReactNode;

const SKIN = "#f0c29a";
const INK = "#252a36";
const STEEL = "#b9c3d1";
const SHADED_STEEL = "#8794a7";
const IVORY = "#f7f1e1";
const GOLD = "#f2b632";

const Shoulders = (): ReactElement => <path fill="currentColor" d="M15 100c0-21 14-29 35-29s35 8 35 29z" />;

const Face = (): ReactElement => (
  <>
    <circle cx={50} cy={57} r={19} fill={SKIN} />
    <path d="M42 57v2m16-2v2" stroke={INK} strokeWidth={5} strokeLinecap="round" />
  </>
);

const Fighter = (): ReactElement => (
  <>
    <path fill="currentColor" d="M45 26C41 9 58 2 72 12c-10 0-16 4-16 14z" />
    <Shoulders />
    <path fill={STEEL} d="M28 44c0-14 10-22 22-22s22 8 22 22v24L50 80 28 68z" />
    <path fill={SHADED_STEEL} d="M50 22c12 0 22 8 22 22v24L50 80z" />
    <path fill={INK} d="M34 44h32v8H54v17h-8V52H34z" />
    <path fill={SHADED_STEEL} d="m83 22 5 9v46H78V31z" />
    <path d="M74 78h18m-9 0v13" stroke={GOLD} strokeWidth={6} strokeLinecap="round" />
  </>
);

const Berserker = (): ReactElement => (
  <>
    <Shoulders />
    <path
      fill={IVORY}
      stroke={SHADED_STEEL}
      strokeWidth={2}
      d="M31 43C13 41 9 24 16 11c3 14 10 18 21 18zm38 0c18-2 22-19 15-32-3 14-10 18-21 18z"
    />
    <Face />
    <path fill="#c8621c" d="M29 55c4 12 13 8 21 8s17 4 21-8c4 20-8 31-21 39-13-8-25-19-21-39z" />
    <rect x={43} y={69} width={14} height={6} rx={3} fill={IVORY} />
    <path fill={SHADED_STEEL} d="M28 47c0-30 44-30 44 0L50 56z" />
    <path d="M50 26v28" stroke={STEEL} strokeWidth={6} />
  </>
);

const Mage = (): ReactElement => (
  <>
    <Shoulders />
    <Face />
    <path fill="currentColor" d="M31 42 48 12q6-8 24 2l-12 3 9 25q15 2 15 6c0 5-68 5-68 0q0-4 15-6z" />
    <path fill={GOLD} d="m34 36h33l2 6H31z" />
    <path d="M45 67q5 4 10 0" fill="none" stroke={INK} strokeWidth={2.5} strokeLinecap="round" />
  </>
);

const Archmage = (): ReactElement => (
  <>
    <Shoulders />
    <Face />
    <path fill={IVORY} d="M30 55c5 13 12 8 20 8s15 5 20-8c3 20-9 30-20 43-11-13-23-23-20-43z" />
    <path fill="currentColor" d="M30 43 50 2l20 41q9 2 9 5c0 5-58 5-58 0q0-3 9-5z" />
    <path fill={GOLD} d="m50 22 3 8 8 3-8 3-3 8-3-8-8-3 8-3z" />
    <path d="M85 34v54" stroke="#8a5a2b" strokeWidth={5} strokeLinecap="round" />
    <circle cx={85} cy={28} r={9} fill={GOLD} />
    <circle cx={82} cy={25} r={3} fill="#fff" />
  </>
);

const Necromancer = (): ReactElement => (
  <>
    <Shoulders />
    <path fill="currentColor" d="M50 8c19 12 31 34 29 58L50 88 21 66C19 42 31 20 50 8z" />
    <path fill={INK} d="M50 23c14 10 22 25 22 41L50 81 28 64c0-16 8-31 22-41z" />
    <path fill={IVORY} d="M34 52c0-21 32-21 32 0q0 8-7 10v9H41v-9q-7-2-7-10z" />
    <path d="M43 51v1m14-1v1" stroke={INK} strokeWidth={10} strokeLinecap="round" />
    <path d="M43 51.5h0m14 0h0" stroke="#6ff0a8" strokeWidth={4} strokeLinecap="round" />
    <path d="M47 65v6m6-6v6" stroke={INK} strokeWidth={2} />
  </>
);

/** A type that has no picture wears its initial. */
const Villager = ({ type }: { readonly type: string }): ReactElement => (
  <>
    <path fill="currentColor" d="M12 100c0-31 16-43 38-43s38 12 38 43z" />
    <g transform="translate(0 -19)">
      <Face />
      <path fill="#6b4526" d="M30 56c-4-30 44-30 40 0-4-7-9-7-13-11-6 5-20 3-27 11z" />
    </g>
    <text x={50} y={92} fill="var(--gp-surface)" fontSize={34} fontWeight={700} textAnchor="middle">
      {[...type][0]}
    </text>
  </>
);

const PICTURES = new Map([
  ["Fighter", Fighter],
  ["Berserker", Berserker],
  ["Mage", Mage],
  ["Archmage", Archmage],
  ["Necromancer", Necromancer],
]);

interface PortraitProps extends Pick<BattlePiece, "member" | "team"> {
  readonly renderPiece: RenderBattlePiece | undefined;
}

/** Our pictures change only with the type. An app's may show more. */
function isSamePortrait(one: PortraitProps, other: PortraitProps): boolean {
  return one.member.type === other.member.type && !one.renderPiece && !other.renderPiece;
}

/** A member's picture, in its team's colour. It needs portrait.css. */
export const Portrait = memo(function Portrait({ member, team, renderPiece }: PortraitProps): ReactElement {
  const { type } = member;
  const Picture = PICTURES.get(type);
  return (
    <svg className="gp-battle-portrait" viewBox="0 0 100 100" aria-hidden="true">
      {renderPiece?.({ type, team, member }) ?? (Picture ? <Picture /> : <Villager type={type} />)}
    </svg>
  );
}, isSamePortrait);
