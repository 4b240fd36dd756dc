import { messageOf } from "gridplay/engines";
import { useEffect, useState } from "react";
import { useStableCallback } from "./use-stable-callback.ts";

/** Both are absent while the answer is worked out. */
interface Asked<Answer> {
  readonly answer?: Answer;
  /** The message that the work failed with. */
  readonly failure?: string;
}

/**
 * The answer to a question that takes time. Another question aborts the work, and another `ask` does not.
 * `ask` may `show` an answer that is not yet complete.
 */
export function useAnswer<Question, Answer>(
  question: Question | undefined,
  ask: (
    question: Question,
    options: { readonly signal: AbortSignal },
    show: (answer: Answer) => void,
  ) => Answer | Promise<Answer>,
): Asked<Answer> {
  const [asked, setAsked] = useState<Asked<Answer> & { readonly about?: Question }>({});
  const askLatest = useStableCallback(ask);
  useEffect(() => {
    if (!question) return;
    const controller = new AbortController();
    const { signal } = controller;
    let shown: Answer | undefined;
    function show(answer: Answer): void {
      if (!signal.aborted && answer !== shown) setAsked({ about: question, answer });
      shown = answer;
    }
    // The work starts at once, so that what it shows before its first pause falls inside a test's `act`.
    new Promise<Answer>((resolve) => resolve(askLatest(question, { signal }, show))).then(
      show,
      (thrown) => signal.aborted || setAsked({ about: question, failure: messageOf(thrown) }),
    );
    return () => controller.abort();
  }, [question, askLatest]);
  return asked.about === question ? asked : {};
}
