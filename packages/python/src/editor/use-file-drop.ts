import { type RefObject, useEffect, useRef, useState } from "react";
import { useStableCallback } from "#react";

/** A place to drop files on. */
export interface FileDrop {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly isOver: boolean;
}

/** Takes files that are dropped anywhere on the element's parent, since a near miss would have the browser leave the page. */
export function useFileDrop(onFiles: (files: readonly File[]) => void): FileDrop {
  const ref = useRef<HTMLDivElement>(null);
  const [isOver, setIsOver] = useState(false);
  const take = useStableCallback(onFiles);
  useEffect(() => {
    function hear(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // The editor would paste the file's text.
      event.stopPropagation();
      setIsOver(event.type === "dragover" || event.type === "dragenter");
      if (event.type === "drop") take([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      ref.current?.parentElement?.addEventListener(type, hear, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [take]);
  return { ref, isOver };
}
