import { memo, type ReactElement } from "react";
import { COLORS } from "../picture/options.ts";
import { type BattlePiece, portraitOf, type RenderBattlePiece } from "../picture/pieces.tsx";

interface PortraitProps extends Pick<BattlePiece, "member" | "team"> {
  readonly renderPiece: RenderBattlePiece | undefined;
}

/** Our pictures change only with the type. An app's may show more. */
function isSamePortrait(one: PortraitProps, other: PortraitProps): boolean {
  return one.member.type === other.member.type && !one.renderPiece && !other.renderPiece;
}

/** A member's picture, in its team's colour. It needs portrait.css. */
export const Portrait = memo(function Portrait({ member, team, renderPiece }: PortraitProps): ReactElement {
  return (
    <svg className="gp-battle-portrait" viewBox="0 0 100 100" aria-hidden="true">
      {portraitOf({ type: member.type, team, member }, COLORS, renderPiece)}
    </svg>
  );
}, isSamePortrait);
