import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "#react";
import type { Code } from "../runner/jobs.ts";
import type { Saved } from "./storage.ts";
import type { Draft } from "./use-draft.ts";
import { timeOf, VersionButton } from "./VersionButton.tsx";

interface DraftMenuProps {
  readonly draft: Draft;
  readonly onChoose: (files: Code, news: string) => void;
}

function DraftList({ draft, onChoose }: DraftMenuProps): ReactElement {
  // It is read once, so that no row moves under the pointer.
  const [versions] = useState(draft.others);
  const drafts = versions.filter(({ isPause }) => !isPause);
  const pauses = versions.filter(({ isPause }) => isPause);

  function buttonOf({ id, savedAt, files }: Saved, index: number, list: readonly Saved[]): ReactElement {
    const neighbours = [list[index + 1], list[index - 1]].flatMap((saved) => (saved ? [saved.files] : []));
    return (
      <VersionButton
        key={id}
        command="open-draft"
        title={timeOf(savedAt)}
        files={files}
        others={[draft.start, draft.files, ...neighbours]}
        onClick={() => onChoose(files, `Opened the draft of ${timeOf(savedAt)}.`)}
      />
    );
  }

  return (
    <div className="gp-py-popup">
      <Button command="start-over" label="Start over" onClick={() => onChoose(draft.start, "Started over.")} />
      {drafts.map(buttonOf)}
      {pauses.length > 0 && (
        <details open={drafts.length === 0}>
          <summary>Where you paused while typing ({pauses.length})</summary>
          {pauses.map(buttonOf)}
        </details>
      )}
      <small className="gp-muted">Your code is saved in this browser as you type. What you replace is kept here.</small>
    </div>
  );
}

/** The starter, and the drafts of other tabs and earlier visits. */
export function DraftMenu({ draft, onChoose }: DraftMenuProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isOpen) return undefined;
    const closeFromOutside = (event: Event): void => {
      if (!event.composedPath().includes(box.current as EventTarget)) setIsOpen(false);
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "focusin"])
      addEventListener(type, closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  function close(): void {
    setIsOpen(false);
    box.current?.querySelector("button")?.focus();
  }

  function choose(files: Code, news: string): void {
    onChoose(files, news);
    close();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons inside it
    <div ref={box} onKeyDown={({ key }) => key === "Escape" && close()}>
      <button type="button" className="gp-button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Drafts
      </button>
      {isOpen && <DraftList draft={draft} onChoose={choose} />}
    </div>
  );
}
