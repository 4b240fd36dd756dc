import type { ReviewedMove } from "gridplay/engines/quoridor";
import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from "react";
import { useFocusEffect } from "../../../board/use-focus-effect.ts";
import { Corners } from "../../../grid/Corners.tsx";
import { shareOf } from "../../../grid/pointer.ts";
import { percent } from "../../../parts/Bar.tsx";
import { SIGNS } from "./commentary.tsx";
import { mistakesAround } from "./mistakes.ts";

interface GraphProps {
  /** The moves that are rated so far. */
  readonly moves: readonly ReviewedMove[];
  /** How many moves the game has. */
  readonly length: number;
  readonly step: number;
  readonly label: string;
  /** The step, in words. */
  readonly valueText: string;
  readonly players: readonly [first: string, second: string];
  readonly takesFocus: boolean;
  onSeek(step: number): void;
}

// On a phone a move is some 5 px wide, so a press this near a mistake's badge is meant for it.
const BADGE_REACH_PX = 18;
// A press becomes a drag only past this distance, so that a shaky tap stays on its badge.
const DRAG_PX = 8;

/** How far down the graph a player's chances lie. The first player's share is the lower one. */
const depthOf = (seat: number, chances: number): number => (seat === 1 ? 1 - chances : chances);

/** The winning chances at each step, as a slider over the game. */
export function Graph(props: GraphProps): ReactElement {
  const { moves, length, step, label, valueText, players, takesFocus, onSeek } = props;
  const plotRef = useRef<SVGSVGElement>(null);
  useFocusEffect(() => {
    if (takesFocus) plotRef.current?.parentElement?.focus({ preventScroll: true });
  }, [takesFocus]);
  const press = useRef<{ readonly x: number; isDrag: boolean }>(undefined);
  const depths = moves.flatMap((move, index) =>
    (index === 0 ? [move.before, move.after] : [move.after]).map((chances) => depthOf(move.seat, chances)),
  );
  const line = depths.map((depth, at) => `${at} ${depth.toFixed(3)}`).join(" ");
  const mistakes = moves.filter((move) => move.better);
  const placeOf = (at: number) => ({ x: percent(at / length), y: percent(depths[at] ?? 0) });

  function stepAt(event: PointerEvent, reach: number): number {
    const plot = plotRef.current as SVGSVGElement;
    const { x, y, pixels } = shareOf(plot, event);
    const distance = (at: number): number =>
      Math.hypot((at / length - x) * plot.clientWidth, ((depths[at] as number) - y) * pixels);
    const [badge] = mistakes
      .map((move) => move.step)
      .filter((at) => distance(at) < reach)
      .sort((one, other) => distance(one) - distance(other));
    return badge ?? Math.max(0, Math.min(length, Math.round(length * x)));
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    press.current = { x: event.clientX, isDrag: false };
    event.currentTarget.setPointerCapture?.(event.pointerId);
    // A finger may be starting to scroll the page.
    if (event.pointerType !== "touch") onSeek(stepAt(event, BADGE_REACH_PX));
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press.current) return;
    press.current.isDrag ||= Math.abs(event.clientX - press.current.x) > DRAG_PX;
    if (press.current.isDrag && stepAt(event, 0) !== step) onSeek(stepAt(event, 0));
  }

  function onPointerUp(event: PointerEvent): void {
    if (press.current?.isDrag === false && event.pointerType === "touch") onSeek(stepAt(event, BADGE_REACH_PX));
    press.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { previous = step, next = step } = mistakesAround(moves, step);
    const [back, on] = [step - 1, step + 1];
    const to = {
      ArrowLeft: back,
      ArrowDown: back,
      ArrowRight: on,
      ArrowUp: on,
      PageDown: previous,
      PageUp: next,
      Home: 0,
      End: length,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onSeek(to);
  }

  const cursor = placeOf(step);
  return (
    <div
      className="gp-graph"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={step}
      aria-valuetext={valueText}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={() => {
        press.current = undefined;
      }}
      onKeyDown={onKeyDown}
    >
      <Corners />
      <svg ref={plotRef} aria-hidden="true">
        {line && (
          <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
            <path className="gp-share" data-side="1" d={`M${line}V1H0z`} />
            <path className="gp-share" data-side="2" d={`M${line}V0H0z`} />
            <path className="gp-curve" d={`M${line}`} />
          </svg>
        )}
        <line className="gp-even" x2="100%" y1="50%" y2="50%" />
        <text x={5} y={0} dy="1.15em">
          {players[1]}
        </text>
        <text x={5} y="100%" dy="-0.45em">
          {players[0]}
        </text>
        <line className="gp-cursor" x1={cursor.x} x2={cursor.x} y2="100%" />
        {step < depths.length && <circle cx={cursor.x} cy={cursor.y} r={4} />}
        {mistakes.map(({ step: at, verdict }) => (
          <svg key={at} {...placeOf(at)} aria-hidden="true" data-verdict={verdict} data-step={at}>
            <circle r={at === step ? 10 : 8} />
            <text>{SIGNS[verdict]}</text>
          </svg>
        ))}
      </svg>
    </div>
  );
}
