"use client";

import type { ReactElement } from "react";
import type { FullProps } from "../../board/props.ts";
import { Hint, type QuoridorHintProps } from "./parts/Hint.tsx";

/** `Quoridor.Hint`, for use beside `QuoridorBoard`: as its child, or anywhere inside a `Quoridor.Root`. */
export function QuoridorHint({ analyse, open, labels: given, ...props }: FullProps<QuoridorHintProps>): ReactElement {
  return <Hint {...props} analyse={analyse} open={open} labels={given} />;
}
