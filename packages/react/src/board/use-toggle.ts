import { useState } from "react";

/** A switch that a prop sets and the user can flip. A new value of the prop wins over the user's. */
export function useToggle(prop = false): readonly [isOn: boolean, toggle: () => void] {
  const [[seen, isOn], set] = useState([prop, prop] as const);
  if (seen !== prop) set([prop, prop]);
  return [isOn, () => set([prop, !isOn])];
}
