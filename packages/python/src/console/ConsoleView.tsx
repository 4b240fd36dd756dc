// biome-ignore-all lint/suspicious/noArrayIndexKey: a line is its place in the console, and an example its place in the handout
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { Button, Style } from "#react";
import { Scroller } from "../parts/Scroller.tsx";
import { Warnings } from "../parts/Warnings.tsx";
import { culpritOf, useIsStale, useMarks, useWorkspace } from "../workspace-context.ts";
import { CellRow, problemIn } from "./CellRow.tsx";
import consoleSheet from "./console.css.generated.ts";
import { Prompt } from "./Prompt.tsx";
import { useSession } from "./use-session.ts";

/** The handout's examples against the student's code, and lines of the student's own. */
export function ConsoleView({ isOpen }: { readonly isOpen: boolean }): ReactElement {
  const { gameView } = useWorkspace();
  const examples = useMemo(() => gameView.examples(), [gameView]);
  const [chosen, setChosen] = useState(0);
  const { cells = [], leeway } = examples[chosen] ?? {};
  const { entries, done, failure, enter, clear } = useSession();
  const upcoming = cells.slice(entries.filter(({ isExample }) => isExample).length);
  const isStale = useIsStale(done?.files);

  const marks = useMemo(() => {
    const error = entries.map(({ result }) => problemIn(result)).findLast((problem) => problem?.source);
    const problem = done && (done.answer.problem ?? error ?? done.answer.leftOut?.[0]);
    return done && { files: done.files, culprit: culpritOf(problem) };
  }, [done, entries]);
  useMarks(isOpen ? marks : undefined);

  const box = useRef<HTMLDivElement>(null);
  const seen = useRef(0);
  useEffect(() => {
    // Of the lines that have just run, the first that went wrong is shown, or else the last.
    const added = [...(box.current?.querySelectorAll<HTMLElement>('[data-has-run="true"]') ?? [])].slice(seen.current);
    const row = added.find(({ dataset }) => dataset.status === "failed") ?? added.at(-1);
    if (box.current && row) box.current.scrollTop = row.offsetTop - box.current.clientHeight / 4;
    seen.current = entries.length;
  }, [entries]);

  const latest = entries.at(-1)?.result;
  return (
    <div className="gp-py-view">
      <div className="gp-py-tools">
        <select
          aria-label="Example"
          value={chosen}
          onChange={({ target }) => {
            setChosen(Number(target.value));
            clear();
          }}
        >
          {examples.map(({ title }, index) => (
            <option key={index} value={index}>
              {title}
            </option>
          ))}
          <option value={examples.length}>No example</option>
        </select>
        {isStale ? (
          <Button command="run-next" label="Run again" primary onClick={() => enter([], true)} />
        ) : (
          <Button
            command="run-next"
            label="Run next line"
            primary
            disabled={!upcoming.length}
            onClick={() => enter(upcoming.slice(0, 1), true)}
          />
        )}
        <Button command="run-all" label="Run all" disabled={!upcoming.length} onClick={() => enter(upcoming, true)} />
        <Button command="clear" label="Clear" disabled={!done} onClick={clear} />
      </div>
      <Warnings failure={failure} problem={done?.answer.problem} noted={done?.answer} />
      {leeway && <p className="gp-muted">{leeway}</p>}
      <Scroller ref={box} label="Console" className="gp-py-console">
        <ol>
          {entries.map((entry, index) => (
            <CellRow key={index} cell={entry} result={entry.result} hasLeeway={!!leeway} />
          ))}
          {upcoming.map((cell, index) => (
            <CellRow key={entries.length + index} cell={cell} isNext={index === 0} hasLeeway={!!leeway} />
          ))}
        </ol>
      </Scroller>
      <p role="status" className="gp-unseen">
        {latest && `Line ${entries.length}: ${latest.error ?? `${latest.printed.slice(0, 200)} ${latest.value}`}`}
      </p>
      <Prompt history={entries.map(({ source }) => source)} onEnter={(source) => enter([{ source }], false)} />
      <Style {...consoleSheet} />
    </div>
  );
}
