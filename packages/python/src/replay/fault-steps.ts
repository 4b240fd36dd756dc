import type { Fault, SourceLine } from "gridplay/check";
import type { CellResult, Rerun } from "#check";
import type { GameView } from "../game-view.ts";
import type { Orders, Step } from "../runner/jobs.ts";

// An endless loop shows what it does long before a check's limit.
const ENDLESS_TIMEOUT_MS = 1000;
const LONGEST_RESULT = 12;

/** The order that runs a fault's calls once more, to learn what each gave, printed and ran. */
export function tracingOf({ cells, isEndless }: Rerun): Orders["run"] {
  return {
    cells: cells.map((cell) => ({ ...cell, traced: true })),
    timeoutMs: isEndless ? ENDLESS_TIMEOUT_MS : undefined,
  };
}

/** A step for each of a fault's calls. `traces` tell what each gave, printed and ran, where that is known. */
export function stepsOf(fault: Fault, traces: readonly CellResult[] = [], nameOf?: GameView["nameOf"]): Step[] {
  return fault.calls.map((call, index) => {
    const { value = "", printed, logged = "", ran } = traces[index] ?? { printed: "" };
    const isShown = value !== "None" && value.length <= LONGEST_RESULT && !value.startsWith("<") && !call.includes("#");
    return {
      ...fault.frames?.findLast((frame) => frame.call === index),
      call: nameOf?.(call) ?? call,
      result: isShown ? value : undefined,
      printed: printed + logged,
      ran,
      problem: index === fault.calls.length - 1 ? fault : undefined,
    };
  });
}

/** The lines to point out at one of a fault's steps. */
export function marksOf(
  fault: Fault,
  steps: readonly Step[],
  at: number,
): Pick<Step, "ran"> & { culprit?: SourceLine } {
  const isLast = at === steps.length - 1;
  // The last line may only look at what the call before it has done. One that Python refuses has run nothing.
  const looksBack = isLast && !fault.actual?.startsWith("raised TypeError");
  const ran = (looksBack ? steps.findLast((step) => step.ran?.length) : steps[at])?.ran;
  return { ran, culprit: isLast ? fault.source : undefined };
}
