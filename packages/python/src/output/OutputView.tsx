import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { Button, Style, useFocusEffect } from "#react";
import { problemIn } from "../console/CellRow.tsx";
import { Scroller } from "../parts/Scroller.tsx";
import { Warnings } from "../parts/Warnings.tsx";
import { culpritOf, useIsStale, useMarks, useWorkspace } from "../workspace-context.ts";
import outputSheet from "./output.css.generated.ts";
import type { Script } from "./use-script.ts";

const INTRO = "Run runs your file from top to bottom. What it prints is shown here.";

/** Takes the line that `input()` waits for. */
function Keyboard({ script }: { readonly script: Script }): ReactElement {
  const [line, setLine] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  useFocusEffect(() => {
    // Whoever went back to the code while Python was loading is still typing there.
    if (!document.activeElement?.closest(".cm-editor")) field.current?.focus();
  }, []);

  function send(): void {
    if (script.isRunning) return;
    script.type(line.split("\n"));
    setLine("");
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="gp-py-prompt">
      <textarea
        ref={field}
        rows={1}
        aria-label="Your answer to input()"
        placeholder="Type your answer, and press Enter"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={line}
        onChange={({ target }) => setLine(target.value)}
        onKeyDown={onKeyDown}
      />
      <Button command="answer" label="Enter" onClick={send} />
    </div>
  );
}

function statusOf({ done, isRunning, failure }: Script): string {
  if (!done) return isRunning || failure ? "" : INTRO;
  const { script } = done.order;
  const [result] = done.answer.items;
  if (result?.isWaiting) return `${script} is waiting for input.`;
  if (!result || result.error) return `${script} ended with an error.`;
  return result.printed ? `${script} ran to its end.` : `${script} ran to its end, and printed nothing.`;
}

/** What the student's file printed when it was run as a script. */
export function OutputView({ script, isOpen }: { readonly script: Script; readonly isOpen: boolean }): ReactElement {
  const { starter } = useWorkspace().exercise;
  const { done, failure, input } = script;
  const result = done?.answer.items[0];
  const problem = useMemo(() => done?.answer.problem ?? (result && problemIn(result)), [done, result]);
  const isStale = useIsStale(done?.files);

  const marks = useMemo(
    () => done && { files: { ...starter, ...done.files }, culprit: culpritOf(problem) },
    [starter, done, problem],
  );
  useMarks(isOpen ? marks : undefined);

  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOpen && result && box.current) box.current.scrollTop = box.current.scrollHeight;
  }, [isOpen, result]);
  const hasLastAnswer = !!done?.order.cells[0]?.typed?.length && !result?.isWaiting;
  useFocusEffect(() => {
    // The field that had the focus is gone.
    if (hasLastAnswer && document.activeElement === document.body) box.current?.focus();
  }, [hasLastAnswer]);

  return (
    <div className="gp-py-view gp-py-output">
      <div className="gp-py-tools">
        {script.names.map((name) => (
          <Button key={name} command="run-file" label={`Run ${name}`} onClick={() => script.start(name)} />
        ))}
        <span className="gp-muted" role="status">
          {statusOf(script)}
          {isStale && " The code has changed since."}
        </span>
      </div>
      {input !== undefined && (
        <label>
          What your file reads with input()
          <textarea
            rows={6}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            value={input}
            onChange={({ target }) => script.setInput(target.value)}
          />
        </label>
      )}
      <Scroller ref={box} label="Printed" className="gp-py-screen">
        <pre>{result?.printed}</pre>
      </Scroller>
      <Warnings failure={failure} problem={problem} noted={done?.answer} />
      {result?.isWaiting && <Keyboard script={script} />}
      <Style {...outputSheet} />
    </div>
  );
}
