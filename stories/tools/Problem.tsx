import { type ReactElement, useEffect, useRef } from "react";
import type { Fault, Opened, Reading } from "./read-anything.ts";

interface ProblemProps {
  readonly name: string;
  readonly reading: Reading;
  readonly onChoose: (opened: Opened) => void;
}

function explain({ kind, message }: Fault): ReactElement {
  return (
    <p key={kind}>
      {kind && <b>As a {kind}: </b>}
      {message}
    </p>
  );
}

/** Why a file was not opened: it fits several kinds, or none. */
export function Problem({ name, reading, onChoose }: ProblemProps): ReactElement {
  const { openings, faults } = reading;
  const box = useRef<HTMLDivElement>(null);
  // A file may be dropped or pasted while the page is scrolled down to the last game.
  useEffect(() => {
    if (reading) box.current?.scrollIntoView({ block: "nearest" });
  }, [reading]);

  if (openings.length > 0) {
    return (
      <div ref={box} role="alert" className="open-problem open-question open-row">
        <strong>{name} can be read in more than one way. Which is it?</strong>
        {openings.map((opened) => (
          <button key={opened.kind} type="button" onClick={() => onChoose(opened)}>
            Open as a {opened.kind}
          </button>
        ))}
      </div>
    );
  }
  const [likeliest, ...others] = faults;
  return (
    <div ref={box} role="alert" className="open-problem">
      <strong>{name} was not opened.</strong>
      {likeliest && explain(likeliest)}
      {others.length > 0 && (
        <details>
          <summary>Is it another kind of file?</summary>
          {others.map(explain)}
        </details>
      )}
    </div>
  );
}
