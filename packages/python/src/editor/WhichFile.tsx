import { type ReactElement, useRef } from "react";
import { Button, useFocusEffect } from "#react";
import { timeOf, VersionButton } from "../drafts/VersionButton.tsx";
import type { Rival } from "./take-files.ts";

interface WhichFileProps {
  readonly rivals: readonly Rival[];
  /** Gets nothing if the student wants none of them. */
  readonly onAnswer: (chosen: Rival | undefined) => void;
}

const QUESTION = "These are versions of one file. Which do you want to open?";

/** Asks which of several versions of a file is meant. */
export function WhichFile({ rivals, onAnswer }: WhichFileProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useFocusEffect(() => {
    box.current?.querySelector("button")?.focus();
  }, []);
  return (
    <div
      ref={box}
      role="alertdialog"
      aria-label={QUESTION}
      className="gp-py-popup"
      onKeyDown={({ key }) => key === "Escape" && onAnswer(undefined)}
    >
      <b>{QUESTION}</b>
      {rivals.map((rival, index) => (
        <VersionButton
          // biome-ignore lint/suspicious/noArrayIndexKey: files from two folders may have one name
          key={index}
          command="open-file"
          title={`${rival.file.name}, ${timeOf(rival.file.lastModified)}`}
          files={{ text: rival.text }}
          others={rivals.map(({ text }) => ({ text }))}
          onClick={() => onAnswer(rival)}
        />
      ))}
      <Button command="cancel" label="Cancel" onClick={() => onAnswer(undefined)} />
    </div>
  );
}
