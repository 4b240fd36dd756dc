import { useState } from "react";

/** One question of a game's set-up, as its buttons need it. */
export interface Choice {
  readonly label: string;
  readonly names: readonly string[];
  readonly chosen: string;
  /** Whether the other answers leave this one without effect. */
  readonly isIdle?: boolean;
  choose(name: string): void;
}

/** A question whose answers are the keys of `values`. It starts at `first`, or else at the first of them. */
export function useChoice<Value>(
  label: string,
  values: Readonly<Record<string, Value>>,
  first?: string,
): Choice & { readonly value: Value } {
  const names = Object.keys(values);
  const [chosen, choose] = useState(first ?? (names[0] as string));
  return { label, names, chosen, choose, value: values[chosen] as Value };
}
