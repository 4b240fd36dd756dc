import { messageOf, type Refusal } from "gridplay/engines";
import { useRef, useState } from "react";
import { isSame } from "../picture/is-same.ts";

/** An action that is on its way to the game's owner. */
interface Pending<State, Action> {
  readonly action: Action;
  /** The state that it should lead to. */
  readonly after: State;
}

interface Sent<State, Action> {
  /** The state in which it was made. Any other makes it a thing of the past. */
  readonly at: State;
  readonly pending?: Pending<State, Action>;
  readonly refusal?: Omit<Refusal, "ok">;
}

interface LastAction<State, Action> extends Omit<Sent<State, Action>, "at"> {
  /** Unlike `pending`, it knows of an action that was sent since the last render. */
  isWaiting(): boolean;
  refuse(refusal: Omit<Refusal, "ok"> | undefined): void;
  waitFor(answer: PromiseLike<unknown>, pending: Pending<State, Action>): void;
}

/** What has become of the user's last action in this state. An owner may send one state many times, as when it polls. */
export function useLastAction<State, Action>(state: State, isControlled: boolean): LastAction<State, Action> {
  const [shown, setShown] = useState<Sent<State, Action>>();
  const latest = useRef(shown);
  const ifCurrent = (sent: typeof shown): typeof shown =>
    sent && (isControlled ? isSame(sent.at, state) : sent.at === state) ? sent : undefined;

  function set(sent: typeof shown): void {
    latest.current = sent;
    setShown(sent);
  }

  return {
    ...ifCurrent(shown),
    isWaiting: () => !!ifCurrent(latest.current)?.pending,
    refuse: (refusal) => set(refusal && { at: state, refusal: { ...refusal } }),
    waitFor(answer, pending) {
      const sent = { at: state, pending };
      const settle = (next?: typeof shown): unknown => latest.current === sent && set(next);
      set(sent);
      answer.then(
        () => settle(),
        (thrown) => {
          const { code = "rejected", message = messageOf(thrown) } = Object(thrown);
          settle({ at: state, refusal: { code: `${code}`, message: `${message}` } });
        },
      );
    },
  };
}
