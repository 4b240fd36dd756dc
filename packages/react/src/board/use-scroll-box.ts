import { type RefObject, useEffect, useRef } from "react";

const FOCUSABLE = "a[href], button, input, select, summary, [tabindex]";

/**
 * For a box that may have to scroll. It gets `data-has-more` for theme.css while there is more below. If it holds
 * no tab stop it becomes one, since Safari gives the keyboard no other way to scroll it.
 */
export function useScrollBox(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = ref.current;
    if (!box || typeof ResizeObserver === "undefined") return;
    const update = (): void => {
      box.toggleAttribute("data-has-more", box.scrollHeight - box.scrollTop > box.clientHeight + 8);
      if (box.scrollHeight > box.clientHeight && !box.querySelector(FOCUSABLE)) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    };
    const observer = new ResizeObserver(update);
    for (const each of [box, ...box.children]) observer.observe(each);
    box.addEventListener("scroll", update);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", update);
    };
  }, []);
  return ref;
}
