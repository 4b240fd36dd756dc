import { type ReactElement, useEffect } from "react";
import { useMatch } from "../../match/use-match.ts";
import { Timeline } from "../../parts/timeline/Timeline.tsx";
import type { AnyRun, ContestProps } from "./props.ts";
import { useReasons } from "./use-reasons.ts";

interface ReplayProps extends ContestProps, Pick<AnyRun, "record"> {
  /** The bot whose game it is. */
  readonly name: string;
}

const DELAY_MS = 300;

/** One game on its board, playing from its start. Another game needs another `key`. */
export function Replay({ setup, name, record, labels }: ReplayProps): ReactElement {
  const { engine, board: Board, seat = 1, viewer = "all", delayMs = DELAY_MS, nonce } = setup;
  const contender = setup.bots[name];
  const bot = typeof contender === "function" ? contender : contender?.bot;
  const recorded = useMatch(engine, { record, defaultStep: 0, delayMs });
  const match = useReasons(recorded, record, { ...setup.seats, ...(bot && { [seat]: bot }) });
  const { resume } = recorded;
  useEffect(() => {
    resume();
  }, [resume]);
  return (
    <>
      {Board && <Board match={match} playAs={[]} viewer={viewer} nonce={nonce} />}
      <Timeline match={recorded} readOnly labels={labels.timeline} nonce={nonce} />
    </>
  );
}
