import { useState } from "react";
import { useStableCallback } from "#react";
import { type Code, isSameCode } from "../runner/jobs.ts";
import { Drafts, type Saved } from "./storage.ts";

/** The student's files, which are saved at each change. */
export interface Draft {
  readonly files: Code;
  /** What Start over gives. */
  readonly start: Code;
  /** False once the browser has refused to store it. */
  readonly isSaved: boolean;
  edit(name: string, text: string): void;
  /** Begins another draft, so that this one stays among the earlier ones. */
  replace(files: Code): void;
  /** The versions of all tabs and visits but this one and the start, the latest first. */
  others(): Saved[];
}

export function useDraft(key: string, main: string, defaultCode: string): Draft {
  const start = { [main]: defaultCode.replace(/\r\n?/g, "\n") };
  const [{ drafts, files, isSaved }, setState] = useState(() => {
    const opened = new Drafts(key, main);
    return { drafts: opened, files: opened.open() ?? start, isSaved: true };
  });

  const edit = useStableCallback((name: string, text: string) => {
    const next = { ...files, [name]: text };
    setState({ drafts, files: next, isSaved: drafts.edit(next) });
  });
  const replace = (next: Code): void => setState({ drafts, files: next, isSaved: drafts.replace(next) });
  const others = (): Saved[] =>
    drafts.list().filter((saved) => !isSameCode(saved.files, files) && !isSameCode(saved.files, start));

  return { files, start, isSaved, edit, replace, others };
}
