import type { CheckReport } from "gridplay/check";
import type { Marking } from "#check";
import { unlessRefused } from "../drafts/storage.ts";
import type { Code, Marked } from "../runner/jobs.ts";
import { WORKER_SOURCE } from "../runner/worker-source.generated.ts";

/** A check that has finished. */
export interface Result {
  readonly files: Code;
  readonly marked: readonly Marked[];
  readonly report: CheckReport;
}

const nameOf = (draftKey: string): string => `gridplay-python-result:${draftKey}`;

/** A result holds only under the rubric and the release that gave it. The size of the check's code stands for the release. */
const stampOf = (marking: Marking): string => JSON.stringify([marking, WORKER_SOURCE.length]);

/** What this tab's last check gave before a reload. */
export function lastResult(draftKey: string, marking: Marking): Result | undefined {
  const stored = unlessRefused(() => JSON.parse(sessionStorage.getItem(nameOf(draftKey)) ?? "null"));
  return stored?.stamp === stampOf(marking) ? stored.result : undefined;
}

export function storeResult(draftKey: string, marking: Marking, result: Result): void {
  unlessRefused(() => {
    // Were the next line refused, a reload would otherwise show an older result.
    sessionStorage.removeItem(nameOf(draftKey));
    sessionStorage.setItem(nameOf(draftKey), JSON.stringify({ stamp: stampOf(marking), result }));
  });
}
