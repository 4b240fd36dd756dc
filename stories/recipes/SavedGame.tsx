import { type GameRecord, messageOf, parseRecord } from "gridplay/engines";
import { type QuoridorOptions, type QuoridorState, quoridorBot } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import { type ReactElement, useState } from "react";

const KEY = "my-quoridor-game";

function load(): { record?: GameRecord<QuoridorOptions, string, QuoridorState>; problem?: string } {
  const text = localStorage.getItem(KEY);
  try {
    return text ? { record: parseRecord(text) } : {};
  } catch (thrown) {
    return { problem: messageOf(thrown) };
  }
}

/** A game against the computer that outlives a reload. */
export function SavedGame(): ReactElement {
  const [{ record, problem }, setSaved] = useState(load);
  // No board until the user asks, so that no move overwrites what could still be mended.
  if (problem) {
    return (
      <p role="alert">
        The saved game cannot be opened. {problem}{" "}
        <button type="button" onClick={() => setSaved({})}>
          New game
        </button>
      </p>
    );
  }
  return (
    <QuoridorBoard
      record={record}
      seats={{ 2: quoridorBot("easy") }}
      onChange={(next) => localStorage.setItem(KEY, JSON.stringify(next))}
    />
  );
}
