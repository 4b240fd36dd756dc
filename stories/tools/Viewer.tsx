import "gridplay/element";
import type { GridplayBoardElement } from "gridplay/element";
import { messageOf } from "gridplay/engines";
import { createElement, type ReactElement, useEffect, useRef, useState } from "react";
import type { Opened } from "./read-anything.ts";

interface Shared {
  readonly link?: string;
  readonly message: string;
}

/** An opened game on its board, with a way to share the step on show. */
export function Viewer({ name, opened }: { readonly name: string; readonly opened: Opened }): ReactElement {
  const { kind, record, step } = opened;
  const board = useRef<GridplayBoardElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [isPlayable, setPlayable] = useState(record.actions.length === 0);
  const [shared, setShared] = useState<Shared>();
  useEffect(() => heading.current?.focus(), []);

  async function share(): Promise<void> {
    try {
      const link = board.current?.createLink() ?? "";
      setShared({ link, message: "Copy the link below." });
      // A page that may not use the clipboard still shows the link.
      await navigator.clipboard?.writeText(link).then(
        () => setShared((now) => now && { ...now, message: "The link is copied." }),
        () => {},
      );
    } catch (thrown) {
      setShared({ message: messageOf(thrown) });
    }
  }

  const forgetLink = (): void => setShared(undefined);
  return (
    <section className="open-game" aria-label="The opened game">
      <div className="open-row">
        <h2 ref={heading} tabIndex={-1}>
          {name} <small>read as a {kind}</small>
        </h2>
        <label>
          <input type="checkbox" checked={isPlayable} onChange={(event) => setPlayable(event.currentTarget.checked)} />
          Let me play
        </label>
        <button type="button" onClick={share}>
          Share this step
        </button>
      </div>
      <div role="status">
        {shared?.message} {shared?.link && "It reveals the game's secrets: every hidden move, and the seed."}
      </div>
      {shared?.link && (
        <input readOnly aria-label="Share link" value={shared.link} onFocus={(event) => event.currentTarget.select()} />
      )}
      {createElement("gridplay-board", {
        ref: board,
        record,
        step,
        playable: isPlayable,
        "ongridplay-step": forgetLink,
        "ongridplay-change": forgetLink,
      })}
    </section>
  );
}
