import type { Fault, SourceLine } from "gridplay/check";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { type CellResult, lineName } from "#check";
import { FaultReplay, marksOf, ProblemText, Scroller, stepsOf, WorkspaceContext } from "#python/faults";
import type { Evidence } from "./evidence.ts";
import { Listing } from "./Listing.tsx";

/** One fault, as a report shows it. */
export interface Card {
  readonly anchor: string;
  readonly title: string;
  /** Its rule and its points. */
  readonly standing?: string;
  readonly fault: Fault;
  readonly traces?: readonly CellResult[];
}

interface FaultsProps {
  readonly cards: readonly Card[];
  readonly exercise: { readonly game: string; readonly fileName: string };
  readonly files: Evidence["files"];
  readonly isLive?: boolean;
}

type CardProps = Card & Pick<FaultsProps, "exercise" | "files">;

/** A `def` or a `return` is where to start looking. The mistake may be in a function that it calls. */
function placeText(source: SourceLine): string {
  const { text, file } = source;
  const lead = text.startsWith("def ") ? "The call starts on" : /^return\b/.test(text) ? "The call returns on" : "See";
  return `${lead} ${lineName(source)} of ${file}.`;
}

/** What is read where scripts are off, as in a course platform's preview. */
function WrittenFault({ fault, exercise }: CardProps): ReactElement {
  const { rule, source, board, calls } = fault;
  return (
    <div className="gp-report-written">
      <b>{rule}</b>
      <WorkspaceContext.Provider value={{ exercise, goToLine() {} }}>
        <ProblemText problem={{ ...fault, source: undefined }} />
      </WorkspaceContext.Provider>
      {source && (
        <p>
          {placeText(source)} <code>{source.text}</code>
        </p>
      )}
      {board && <pre>{board}</pre>}
      {calls.length > 0 && <p className="gp-muted">To see it, run these lines. The last goes wrong.</p>}
      {calls.length > 0 && <pre>{calls.join("\n")}</pre>}
    </div>
  );
}

/** Unlike `scrollIntoView`, it leaves the page where it is. */
function revealMarks(box: HTMLElement | null): void {
  const row = box?.querySelector("mark") ?? box?.querySelector<HTMLElement>('[data-has-run="true"]');
  if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
}

/** The exercise page's replay, with the student's files where that page has its editor. */
function LiveFault({ fault, traces, exercise, files }: CardProps): ReactElement {
  const steps = stepsOf(fault, traces);
  const [at, setAt] = useState(steps.length - 1);
  const { ran, culprit } = marksOf(fault, steps, at);
  const lines = [fault.source, ...steps.flatMap((step) => step.ran)];
  const named = Object.entries(files).filter(([file]) => lines.some((line) => line?.file === file));
  const box = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the marks move with the step
  useEffect(() => {
    revealMarks(box.current);
  }, [at]);

  function goToLine(): void {
    setAt(steps.length - 1);
    revealMarks(box.current);
    box.current?.focus();
  }

  return (
    <div className="gp-report-fault">
      <div className="gp-py-view">
        <WorkspaceContext.Provider value={{ exercise, goToLine }}>
          <FaultReplay fault={fault} steps={steps} at={at} onStep={setAt} />
        </WorkspaceContext.Provider>
      </div>
      {named.length > 0 && (
        <div className="gp-report-code">
          <Scroller ref={box} label="The code">
            {named.map(([file, text]) => (
              <Listing key={file} file={file} text={text} culprits={culprit ? [culprit] : []} ran={ran} />
            ))}
          </Scroller>
          <p className="gp-muted">
            {culprit && placeText(culprit)} {!!ran?.length && "The shaded lines ran in that call."}
          </p>
        </div>
      )}
    </div>
  );
}

/** A student's faults. Paper cannot scroll, so there each has only its own lines, and the whole files follow once. */
export function Faults({ cards, exercise, files, isLive }: FaultsProps): ReactElement {
  const Body = isLive ? LiveFault : WrittenFault;
  const culprits = cards.flatMap(({ fault }) => fault.source ?? []);
  return (
    <>
      {cards.map((card) => (
        <section key={card.anchor} id={card.anchor} tabIndex={-1} className="gp-py-pane">
          <header className="gp-py-bar">
            <h2>{card.title}</h2>
            <span className="gp-muted">{card.standing}</span>
          </header>
          <Body {...card} exercise={exercise} files={files} />
        </section>
      ))}
      {isLive && (
        <div className="gp-report-paper">
          {Object.entries(files).map(([file, text]) => (
            <Listing key={file} file={file} text={text} culprits={culprits} />
          ))}
        </div>
      )}
    </>
  );
}
