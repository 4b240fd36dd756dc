import { useEffect, useRef, useState } from "react";

// Rows have one height, so the window is plain arithmetic. A general virtualiser rebuilds its table of offsets whenever
// the count grows, which makes appending cost more the longer the log is.

/** The most rows in the DOM. The style sheet keeps the viewport shorter than the 80 that lie below its top. */
const WINDOW = 120;
const ABOVE = 30;
// The window moves in strides, so that most scroll events render nothing.
const STRIDE = 10;
// Browsers round scroll positions.
const SLACK_PX = 2;

/** Which rows of a long log to draw, and the handlers that keep that in step with the scrolling element. */
export interface LogWindow {
  readonly first: number;
  readonly end: number;
  /** Whether the view stays at the end as rows arrive. */
  readonly isFollowing: boolean;
  /** The scrolling element's `ref`. It is new at each render, so React calls it after each commit. */
  attach(element: HTMLElement | null): void;
  onScroll(): void;
  /** Stops following, and scrolls just enough to show a row. */
  reveal(row: number): void;
  follow(): void;
}

const isAtEnd = (box: HTMLElement): boolean => box.scrollHeight - box.scrollTop - box.clientHeight <= SLACK_PX;

/** While `isHeld`, reaching the end does not start following again. */
export function useLogWindow(count: number, isHeld: boolean): LogWindow {
  /** About the row at the top of the view; null while following. */
  const [top, setTop] = useState<number | null>(null);
  const scroller = useRef<HTMLElement | null>(null);
  /** Where following last put the view; null while not following. */
  const pinnedAt = useRef<number | null>(null);
  const exactTop = useRef(0);
  const onResize = useRef(findPlace);
  const isFollowing = top === null;
  const first = Math.max(0, Math.min(count - WINDOW, (top ?? count) - ABOVE));

  const rowHeight = (box: HTMLElement): number => box.scrollHeight / count;
  const stopAt = (row: number): void => setTop(row - (row % STRIDE));
  const hasLeft = (box: HTMLElement): boolean => box.scrollTop < (pinnedAt.current ?? 0) - SLACK_PX && !isAtEnd(box);

  function stopHere(box: HTMLElement): void {
    exactTop.current = box.scrollTop / rowHeight(box) || 0;
    stopAt(Math.floor(exactTop.current));
  }

  function pin(box: HTMLElement): void {
    box.scrollTop = box.scrollHeight;
    pinnedAt.current = box.scrollTop;
  }

  // Rows grow and shrink with the board, so one that is resized, or shown after being hidden, has lost its place.
  function findPlace(box: HTMLElement): void {
    if (isFollowing) pin(box);
    else box.scrollTop = exactTop.current * rowHeight(box);
  }

  useEffect(() => {
    if (!scroller.current || typeof ResizeObserver === "undefined") return;
    const observer = new ResizeObserver(([entry]) => onResize.current(entry?.target as HTMLElement));
    observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  return {
    first,
    end: Math.min(count, first + WINDOW),
    isFollowing,
    attach(box) {
      if (!box) return;
      scroller.current = box;
      onResize.current = findPlace;
      if (!isFollowing) pinnedAt.current = null;
      // Rows may arrive between the reader's scrolling and its event, and must not pull the view back.
      else if (hasLeft(box)) stopHere(box);
      else pin(box);
    },
    onScroll() {
      const box = scroller.current as HTMLElement;
      if (isFollowing && !hasLeft(box)) return;
      if (isAtEnd(box) && !isHeld) setTop(null);
      else stopHere(box);
    },
    reveal(row) {
      const box = scroller.current;
      if (!box?.clientHeight) return stopAt(row);
      const height = rowHeight(box);
      if (box.scrollHeight > box.clientHeight) {
        box.scrollTop = Math.min(row * height, Math.max(box.scrollTop, (row + 1) * height - box.clientHeight));
      }
      stopHere(box);
    },
    follow: () => setTop(null),
  };
}
