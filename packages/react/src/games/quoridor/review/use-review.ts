import { messageOf } from "gridplay/engines";
import { type GameReview, type ReviewOptions, reviewGame } from "gridplay/engines/quoridor";
import { useEffect, useState } from "react";
import { useStableCallback } from "../../../board/use-stable-callback.ts";
import type { QuoridorMatch } from "../context.ts";

export type QuoridorRecord = ReturnType<QuoridorMatch["record"]>;
export type Thinking = Pick<ReviewOptions, "nodes" | "timeMs" | "createWorker">;

export interface ReviewRun extends GameReview {
  readonly status: "running" | "done" | "stopped" | "failed";
  /** The message that it failed with. */
  readonly failure?: string;
}

const STARTED: ReviewRun = { status: "running", moves: [], progress: 0 };

/** Reviews a record while `isWanted`, and keeps what it has found for as long as the record is the same object. */
export function useReview(
  record: QuoridorRecord | undefined,
  isWanted: boolean,
  thinking: Thinking,
): ReviewRun & { stop(): void; restart(): void } {
  const [kept, keep] = useState<ReviewRun & { readonly about?: QuoridorRecord }>(STARTED);
  const run = kept.about === record ? kept : STARTED;
  const isRunning = isWanted && run.status === "running";
  // So that an inline `createWorker` does not start the review again at each render.
  const review = useStableCallback((about: QuoridorRecord, options: ReviewOptions) =>
    reviewGame(about, { ...thinking, ...options }),
  );

  useEffect(() => {
    if (!record || !isRunning) return;
    const controller = new AbortController();
    const { signal } = controller;
    review(record, {
      signal,
      onProgress: (found) => keep({ ...found, about: record, status: found.progress < 1 ? "running" : "done" }),
    }).catch(
      (thrown) => signal.aborted || keep({ ...STARTED, about: record, status: "failed", failure: messageOf(thrown) }),
    );
    return () => controller.abort();
  }, [record, isRunning, review]);

  return {
    ...run,
    stop: () => keep({ ...run, about: record, status: "stopped" }),
    restart: () => keep({ ...STARTED, about: record }),
  };
}
