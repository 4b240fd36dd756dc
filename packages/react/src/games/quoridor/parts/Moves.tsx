"use client";

import type { QuoridorEvent } from "gridplay/engines/quoridor";
import { useEffect, useRef } from "react";
import type { EventLog } from "../../../board/context.ts";
import { definePart, type Part } from "../../../board/define-part.tsx";
import { context, useBoard } from "../context.ts";
import panelSheet from "./panel.css.generated.ts";

function roundsOf(log: EventLog<QuoridorEvent>): string[] {
  const rounds: string[] = [];
  for (let index = 0; index < log.length; index++) {
    const event = log.at(index) as QuoridorEvent;
    if (event.type === "win") break;
    const move = event.type === "step" ? event.to : event.type === "wall" ? event.wall : event.type;
    rounds.push(event.seat === 1 || index === 0 ? move : `${rounds.pop()} ${move}`);
  }
  return rounds;
}

/** The moves so far, one item for each round. With too little height it scrolls, and shows the latest. */
export const Moves: Part = definePart(
  { context, name: "Moves", className: "gp-quoridor-moves", sheets: [panelSheet] },
  function Moves({ children, ...props }) {
    const { log, labels } = useBoard();
    const rounds = roundsOf(log);
    const list = useRef<HTMLOListElement>(null);
    useEffect(() => {
      if (list.current && log.length > 0) list.current.scrollTop = list.current.scrollHeight;
    }, [log.length]);

    return (
      <div {...props}>
        {rounds.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be within the keyboard's reach
          <ol ref={list} aria-label={labels.moves} tabIndex={0}>
            {rounds.map((moves, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a round is its number
              <li key={index}>{moves}</li>
            ))}
          </ol>
        )}
        {children}
      </div>
    );
  },
);
