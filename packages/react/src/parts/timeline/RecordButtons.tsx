import { MAX_FILE_BYTES, messageOf, parseRecord } from "gridplay/engines";
import { type ReactElement, useRef } from "react";
import { download } from "../../board/download.ts";
import { type AnyControls, gameOf } from "../../board/match-controls.ts";
import { hasEnded } from "../../match/history.ts";
import type { Viewer } from "../../picture/figure.tsx";
import { Button } from "../Button.tsx";
import { SAVE_ICON } from "../icons.ts";
import type { TimelineLabels } from "./labels.ts";

const OPEN_ICON = "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z";

interface RecordButtonsProps {
  readonly match: AnyControls;
  readonly viewer: Viewer;
  readonly labels: TimelineLabels;
  /** Called after each try to open a file, with what went wrong if anything did. */
  readonly onOpened: (problem?: string) => void;
}

/** The record out, as a file, and in. */
export function RecordButtons({ match, viewer, labels, onOpened }: RecordButtonsProps): ReactElement {
  const game = gameOf(match);
  const { engine, state } = game;
  const picker = useRef<HTMLInputElement>(null);
  const isSecret = viewer !== "all" && engine.view(state, viewer) !== state && !hasEnded(game);

  function save(): void {
    const text = `${JSON.stringify(game.record(game.length))}\n`;
    download(`${engine.id}.json`, new Blob([text], { type: "application/json" }));
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // One byte over the limit is enough for the reader to refuse the file.
      const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
      match.restart({ record: parseRecord(bytes) });
      onOpened();
    } catch (thrown) {
      onOpened(labels.notOpened(messageOf(thrown)));
    }
    input.value = "";
  }

  return (
    <>
      <Button
        command="save"
        label={isSecret ? labels.saveLater : labels.save}
        icon={SAVE_ICON}
        disabled={isSecret}
        onClick={save}
      />
      <Button command="open" label={labels.open} icon={OPEN_ICON} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept=".json,.txt" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
