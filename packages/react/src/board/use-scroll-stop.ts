import { type RefObject, useEffect, useRef } from "react";

const FOCUSABLE = "a[href], button, input, select, summary, [tabindex]";

/** Makes a box a tab stop while it scrolls and holds none, since Safari gives the keyboard no other way to scroll it. */
export function useScrollStop(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = ref.current;
    if (!box || typeof ResizeObserver === "undefined") return;
    const observer = new ResizeObserver(() => {
      if (box.scrollHeight > box.clientHeight && !box.querySelector(FOCUSABLE)) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return ref;
}
