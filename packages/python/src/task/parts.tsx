import { type Context, createContext, type ElementType, type ReactNode, useContext } from "react";
import type { Marking } from "#check";

interface FigureProps {
  readonly caption: string;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** The exercise's rules, as the rubric has left them. */
export const Rules: Context<Marking["rules"]> = createContext<Marking["rules"]>([]);

function Figure({ caption, isWide, children }: FigureProps): ReactNode {
  return (
    <figure data-is-wide={isWide}>
      {children}
      {/* A position stays on one line. */}
      <figcaption>{caption.replace(/(\d,) (?=\d)/g, "$1\u00a0")}</figcaption>
    </figure>
  );
}

/** Holds what is only asked for while that rule is on. */
function IfChecked({ rule, children }: { readonly rule: string; readonly children: ReactNode }): ReactNode {
  return useContext(Rules).some(({ id, on }) => on && id === rule) && children;
}

/** What a task's text may use with no import. */
export const TASK_PARTS: Readonly<Record<string, ElementType>> = { Figure, IfChecked };
