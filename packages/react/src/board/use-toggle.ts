import { useCallback, useState } from "react";

export interface Toggle {
  readonly isOn: boolean;
  toggle(): void;
}

/** A switch that a prop sets and the user can flip. A new value of the prop wins over the user's. */
export function useToggle(prop = false): Toggle {
  const [seen, setSeen] = useState(prop);
  const [isOn, setOn] = useState(prop);
  if (seen !== prop) {
    setSeen(prop);
    setOn(prop);
  }
  return { isOn, toggle: useCallback(() => setOn((wasOn) => !wasOn), []) };
}
