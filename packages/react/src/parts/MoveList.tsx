import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { AnyControls } from "../board/match-controls.ts";
import { stepsOf } from "./stepper/match-steps.ts";
import { stepKeys } from "./stepper/steps.ts";

interface MoveListProps {
  /** Undefined on a controlled board, which has no other position to show. */
  readonly history: AnyControls | undefined;
  readonly label: string;
  /** Differs whenever the current move does. */
  readonly position: number;
  /** Differs whenever marks on the moves may have changed the list's layout. */
  readonly marks?: unknown;
  /** Its items, with a `moveButton` for each move. */
  readonly children: ReactNode;
}

/** A move in a `MoveList`. No component, since a list may hold hundreds. With no `onChoose` it is only text. `isAside` marks a side line's own. */
export function moveButton(
  text: ReactNode,
  place: "past" | "current" | "later",
  onChoose?: () => void,
  isAside?: boolean,
): ReactElement {
  const facts = {
    "aria-current": place === "current" ? ("step" as const) : undefined,
    "data-move": place,
    "data-aside": isAside || undefined,
  };
  if (!onChoose) return <span {...facts}>{text}</span>;
  return (
    <button type="button" tabIndex={-1} {...facts} onClick={onChoose}>
      {text}
    </button>
  );
}

/** A list that is the navigation: one tab stop, whose arrows step through the game. It keeps the current move in view. */
export function MoveList({ history, label, position, marks, children }: MoveListProps): ReactElement {
  const ref = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the current move is found in the page, and is taller as a button
  useEffect(() => {
    const current = ref.current?.querySelector<HTMLElement>("[aria-current]");
    // Not `scrollIntoView`, which would move the page too.
    if (ref.current) ref.current.scrollTop = current ? current.offsetTop - ref.current.clientHeight / 2 : 0;
  }, [position, marks, !history]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (history) stepKeys(stepsOf(history), { isList: true })(event);
    if (event.defaultPrevented) event.currentTarget.focus();
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be within the keyboard's reach
    <ol ref={ref} aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
      {children}
    </ol>
  );
}
