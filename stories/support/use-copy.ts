import { messageOf } from "gridplay/engines";
import { useState } from "react";

/** What came of the latest copy. A page may not be allowed to use the clipboard, so it should show the text as well. */
export interface Copy {
  readonly text?: string;
  readonly isCopied?: boolean;
  /** Why no text could be made. */
  readonly problem?: string;
}

/** Makes a text and puts it on the clipboard. Returns the latest copy, and functions to make one and to forget it. */
export function useCopy(): readonly [Copy, (make: () => string) => void, () => void] {
  const [latest, setLatest] = useState<Copy>({});

  function copy(make: () => string): void {
    try {
      const made = { text: make() };
      setLatest(made);
      navigator.clipboard?.writeText(made.text).then(
        () => setLatest((now) => (now === made ? { ...made, isCopied: true } : now)),
        () => {},
      );
    } catch (thrown) {
      setLatest({ problem: messageOf(thrown) });
    }
  }

  return [latest, copy, () => setLatest({})];
}

/** Says what came of a copy. `name` is what was copied, such as "link". */
export function wordCopy({ text, isCopied, problem }: Copy, name: string, remark: string): string | undefined {
  return text ? `${isCopied ? `The ${name} is copied.` : `Copy the ${name} below.`} ${remark}` : problem;
}
