import type { ReactNode } from "react";
import { Button } from "./Button.tsx";

interface Shown {
  readonly match: { readonly step: number; readonly length: number; seek(step: number): void } | undefined;
  readonly playAs: readonly unknown[];
  readonly hasControls: boolean;
  readonly labels: { readonly backToGame: string };
}

/** For a `Status`. An earlier position looks like the game itself, but a move there replaces the later ones. */
export function backToGame({ match, playAs, hasControls, labels }: Shown): ReactNode {
  if (!match || match.step === match.length || playAs.length === 0 || !hasControls) return null;
  return <Button command="latest" label={labels.backToGame} primary onClick={() => match.seek(match.length)} />;
}
