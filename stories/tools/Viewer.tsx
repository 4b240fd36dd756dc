import "gridplay/element";
import type { GridplayBoardElement } from "gridplay/element";
import { OccupancyGrid } from "gridplay/react";
import { createElement, type ReactElement, useRef, useState } from "react";
import { useCopy, wordCopy } from "../support/use-copy.ts";
import { RuleSwitch } from "./RuleSwitch.tsx";
import type { Opened, Reading } from "./read-anything.ts";
import { SearchOnMap } from "./SearchOnMap.tsx";
import { useArrival } from "./use-arrival.ts";

interface ViewerProps {
  readonly name: string;
  readonly opened: Opened;
  /** Whether a later file was not opened, so that this one is still on show. */
  readonly isEarlier: boolean;
  /** Called with what came of reading the same text under other rules. */
  readonly onReread: (reading: Reading) => void;
}

/** An opened game on its board, with a way to share the step on show. */
export function Viewer({ name, opened, isEarlier, onReread }: ViewerProps): ReactElement {
  const { kind, game, record, step, options, bareMap, map, notes } = opened;
  const board = useRef<GridplayBoardElement>(null);
  const heading = useArrival();
  const [mode, setMode] = useState(bareMap ? "look" : record?.actions.length ? "replay" : "play");
  const isGame = mode !== "look" && mode !== "search";
  const [shared, copy, forgetLink] = useCopy();
  const share = (): void => copy(() => board.current?.createLink() ?? "");

  return (
    <section className="open-game" aria-label="The opened game">
      <div className="open-row">
        <h2 ref={heading} tabIndex={-1}>
          {isEarlier && <small>Opened before: </small>}
          {name} <small>read as a {kind}</small>
        </h2>
        <select aria-label="What to do" value={mode} onChange={(event) => setMode(event.currentTarget.value)}>
          {bareMap ? <option value="look">Show the map</option> : <option value="replay">Replay</option>}
          <option value="play">Let me play</option>
          <option value="watch">Let the bots play</option>
          {map && <option value="search">Search on it</option>}
        </select>
        <button type="button" onClick={share} disabled={!isGame}>
          Share this step
        </button>
      </div>
      <RuleSwitch opened={opened} onReread={onReread} />
      {notes && (
        <ul className="open-notes" aria-label="How it was read">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <div role="status">
        {wordCopy(shared, "link", "It reveals the game's secrets: every hidden move, and the seed.")}
      </div>
      {shared.text && (
        <input readOnly aria-label="Share link" value={shared.text} onFocus={(event) => event.currentTarget.select()} />
      )}
      {mode === "look" && <OccupancyGrid state={bareMap} />}
      {mode === "search" && map && <SearchOnMap map={map} />}
      {isGame &&
        createElement("gridplay-board", {
          ref: board,
          game,
          record,
          options,
          step,
          playable: mode !== "replay",
          bots: mode === "watch" ? "all" : "",
          autoplay: mode === "watch" || null,
          "ongridplay-step": forgetLink,
          "ongridplay-change": forgetLink,
        })}
    </section>
  );
}
