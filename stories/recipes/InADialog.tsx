import * as BotClean from "gridplay/react/botclean";
import { type ReactElement, useRef } from "react";

const css = `
  .puzzle { padding: 20px; border: 1px solid GrayText; border-radius: 16px }
  .puzzle::backdrop { background: rgb(0 0 0 / 50%) }
  .puzzle-game { max-height: calc(100dvh - 100px) }
  .puzzle form { margin-inline-start: auto }
  .puzzle-button { padding: 0.5em 1em; font: inherit }
`;

/** The dialog has no size of its own: it fits the board, and the board fits the window. */
export function InADialog(): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <div>
      <style>{css}</style>
      <button type="button" className="puzzle-button" onClick={() => dialog.current?.showModal()}>
        Open the puzzle
      </button>
      <dialog ref={dialog} className="puzzle" aria-label="Puzzle">
        <BotClean.Root className="puzzle-game" options={{ variant: "classic" }}>
          <BotClean.Status />
          <BotClean.Board />
          <BotClean.Score />
          <BotClean.Message />
          <BotClean.Controls>
            <form method="dialog">
              <button type="submit" className="puzzle-button">
                Close
              </button>
            </form>
          </BotClean.Controls>
        </BotClean.Root>
      </dialog>
    </div>
  );
}
