import { type ReactElement, useMemo, useRef, useState } from "react";
import type { CellResult, Moment, Recording } from "#check";
import { Button, Stepper, useFocusEffect } from "#react";
import { Scroller } from "../parts/Scroller.tsx";
import type { Code } from "../runner/jobs.ts";
import { type Culprit, type Marks, useMarks } from "../workspace-context.ts";
import { CallStack } from "./CallStack.tsx";
import { callAt, describe, earlierInCall, momentPast } from "./moments.ts";
import { PartList } from "./ValueView.tsx";
import { type Change, changesAmong, textOf, type Values, variablesOf } from "./values.ts";

interface CodeStepperProps {
  readonly result: CellResult;
  readonly recording: Recording;
  /** The code that was recorded. */
  readonly files: Code;
  /** The line that the fault names. */
  readonly source: Culprit | undefined;
  readonly isOpen: boolean;
}

const MOST_CHANGES_NAMED = 2;

/** A call that ends in an error opens where that arose, and an endless one at its loop's last round. */
function firstToShow(recording: Recording, { error, slow }: CellResult, source: Culprit | undefined): number {
  const { moments } = recording;
  if (!error) return 0;
  const round = moments.findLastIndex(
    ({ line }, at) => line === source?.line && callAt(recording, at).file === source.file,
  );
  const raised = moments.findLastIndex(({ kind }) => kind !== "raise") + 1;
  return slow && round >= 0 ? round : Math.min(raised, moments.length - 1);
}

function changesInWords(values: Values, changes: readonly Change[]): string {
  const named = changes.slice(0, MOST_CHANGES_NAMED).map(({ path, before, after }) => {
    const old = before === undefined ? "" : `, and was ${textOf(values, before, 24)}`;
    return `${path} is now ${textOf(values, after, 24)}${old}.`;
  });
  return [...named, ...(changes.length > named.length ? ["More has changed."] : [])].join(" ");
}

function printedBy({ printed }: Moment, result: CellResult): string {
  const upTo = (text = "", bytes: number): string =>
    new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, bytes));
  return upTo(result.printed, printed[0]) + upTo(result.logged, printed[1]);
}

/** Walks through one recorded call: its line is marked in the editor, and its calls and variables are shown here. */
export function CodeStepper({ result, recording, files, source, isOpen }: CodeStepperProps): ReactElement {
  const { moments, values, isCut } = recording;
  const [at, setAt] = useState(() => firstToShow(recording, result, source));
  const last = moments.length - 1;
  const moment = moments[at] as Moment;
  const { file } = callAt(recording, at);
  const previous = earlierInCall(recording, at);
  const sentence = describe(recording, at);
  const isStopped = at === last && !!result.error && moment.kind !== "raise";

  const marks = useMemo((): Marks => {
    const place = { file, line: moment.line };
    const ran = previous?.kind === "line" && previous.line !== place.line ? [{ file, line: previous.line }] : [];
    return moment.kind === "raise" ? { files, culprit: { ...place, error: sentence } } : { files, ran, current: place };
  }, [files, file, moment, previous, sentence]);
  useMarks(isOpen ? marks : undefined);

  const box = useRef<HTMLDivElement>(null);
  useFocusEffect(() => {
    // The button that opened it is gone. A student who has since moved on, or is choosing among the calls, keeps the focus.
    if (box.current?.closest(".gp-py")?.matches(":focus-within")) return;
    box.current?.querySelector<HTMLElement>('[data-command="step"]')?.focus({ preventScroll: true });
  }, []);

  const variables = variablesOf(moment);
  const earlier = previous ? variablesOf(previous) : variables;
  const printed = printedBy(moment, result);
  return (
    <div ref={box} className="gp-py-code-stepper">
      <Stepper
        step={at}
        last={last}
        onStep={setAt}
        position={`Step ${at + 1} of ${isCut ? "the last " : ""}${moments.length}`}
      >
        <Button
          command="step-over"
          label="Step over"
          disabled={at === last}
          onClick={() => setAt(momentPast(recording, at, false))}
        />
        <Button
          command="step-out"
          label="Step out"
          disabled={at === last}
          onClick={() => setAt(momentPast(recording, at, true))}
        />
      </Stepper>
      <div role="status" className="gp-py-moment" data-kind={isStopped ? "raise" : moment.kind}>
        <p>
          <b>{isStopped ? `Here the call ${result.error}.` : sentence}</b>
          {isCut && at === 0 && ` This call is long, so only its last ${moments.length} steps are kept.`}
        </p>
        <code>{files[file]?.split("\n")[moment.line - 1]?.trim()}</code>
        <p>{changesInWords(values, changesAmong(values, earlier, variables))}</p>
      </div>
      <CallStack recording={recording} at={at} onStep={setAt} />
      <Scroller label="Variables" className="gp-py-variables">
        {variables.length > 0 ? (
          <PartList values={values} parts={variables} earlier={earlier} />
        ) : (
          <p className="gp-muted">There is no variable yet.</p>
        )}
      </Scroller>
      {(result.printed || result.logged) && (
        <Scroller label="Printed so far" className="gp-py-printed">
          <pre>{printed.trimEnd() || <span className="gp-muted">Nothing is printed yet.</span>}</pre>
        </Scroller>
      )}
    </div>
  );
}
