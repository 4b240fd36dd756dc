import { type RefObject, useEffect } from "react";
import { useStableCallback } from "#react";

/** Takes Ctrl+S anywhere in the element's parent. The browser would save the web page, which a student may then hand in. */
export function useSaveKey(ref: RefObject<HTMLElement | null>, onSave: () => void): void {
  const save = useStableCallback(onSave);
  useEffect(() => {
    function hear(event: KeyboardEvent): void {
      // `keyCode` is that of S on a keyboard with no Latin letters too. AltGr, which types letters, counts as Ctrl and Alt.
      if (event.keyCode !== "S".charCodeAt(0) || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      save();
    }
    const parent = ref.current?.parentElement;
    parent?.addEventListener("keydown", hear);
    return () => parent?.removeEventListener("keydown", hear);
  }, [ref, save]);
}
