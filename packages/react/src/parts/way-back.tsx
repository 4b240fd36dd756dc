import type { ReactNode } from "react";
import type { AnyBoard } from "../board/context.ts";
import { Style } from "../styles/Style.tsx";
import { Button } from "./Button.tsx";
import sideLineSheet from "./side-line.css.generated.ts";

type Shown = Pick<AnyBoard, "match" | "playAs" | "hasControls" | "labels">;

/** For a `Status`: the way from an earlier position or a side line back to the game. A side line has it even with no other buttons. */
export function wayBack({ match, playAs, hasControls, labels }: Shown): ReactNode {
  if (!match?.sideLine && !(match && match.step < match.length && playAs.length > 0 && hasControls)) return null;
  const { sideLine } = match;
  const back = <Button command="latest" label={labels.backToGame} primary onClick={match.backToGame} />;
  if (!sideLine) return back;
  return (
    <div className="gp-side-line">
      <p role="status">{labels.sideLine}</p>
      <Button
        command="keep-line"
        label={labels.keepLine}
        disabled={match.latest <= sideLine.from}
        onClick={match.keepLine}
      />
      {back}
      <Style {...sideLineSheet} />
    </div>
  );
}
