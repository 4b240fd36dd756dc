import { type GameRecord, messageOf, parseRecord } from "gridplay/engines";
import { type QuoridorOptions, type QuoridorState, quoridorBot } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import { type ReactElement, useRef, useState } from "react";

const KEY = "my-quoridor-game";

type Game = GameRecord<QuoridorOptions, string, QuoridorState>;

function load(): { text: string | null; record?: Game; problem?: string } {
  const text = localStorage.getItem(KEY);
  try {
    return { text, record: text ? parseRecord(text) : undefined };
  } catch (thrown) {
    return { text, problem: messageOf(thrown) };
  }
}

/** A game against the computer that outlives a reload. */
export function SavedGame(): ReactElement {
  const [{ text, record, problem }, setSaved] = useState(load);
  const [catchUps, setCatchUps] = useState(0);
  // What this tab last read or wrote. Anything else in the store is another tab's, and newer.
  const known = useRef(text);

  function save(next: Game): void {
    const stored = localStorage.getItem(KEY);
    if (stored && stored !== known.current) {
      known.current = stored;
      setSaved(load());
      setCatchUps(catchUps + 1);
    } else {
      known.current = JSON.stringify(next);
      localStorage.setItem(KEY, known.current);
    }
  }

  // No board until the user asks, so that no move overwrites what could still be mended.
  if (problem) {
    return (
      <p role="alert">
        The saved game cannot be opened. {problem}{" "}
        <button type="button" onClick={() => setSaved({ text })}>
          New game
        </button>
      </p>
    );
  }
  return (
    <>
      <QuoridorBoard key={catchUps} record={record} seats={{ 2: quoridorBot("easy") }} onChange={save} />
      {catchUps > 0 && <p role="alert">Another tab had saved a newer game, so this one went on from there.</p>}
    </>
  );
}
