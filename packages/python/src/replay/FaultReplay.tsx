import type { Fault } from "gridplay/check";
import type { ReactElement } from "react";
import { PICTURES } from "../games/pictures.ts";
import { ProblemText } from "../parts/ProblemText.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { useSolution } from "../workspace-context.ts";
import { Replay, type ReplayProps } from "./Replay.tsx";

interface FaultReplayProps extends Pick<ReplayProps, "steps" | "at" | "onStep" | "told"> {
  readonly fault: Fault;
}

/** What went wrong, and the calls that show it beside their board. The page and the written report both draw it. */
export function FaultReplay({ fault, ...replay }: FaultReplayProps): ReactElement {
  const { game } = useSolution().exercise;
  return (
    <>
      <Scroller label="What went wrong" className="gp-py-told">
        <p>
          <b>{fault.rule}</b>
        </p>
        <ProblemText problem={fault} />
      </Scroller>
      {replay.steps.length > 0 && <Replay {...replay} Board={PICTURES[game] as ReplayProps["Board"]} />}
    </>
  );
}
