import type { Annotations } from "gridplay/engines";
import type { ComponentType } from "react";

/** What a game's board is given. */
export interface GameBoardProps {
  readonly state: unknown;
  readonly annotations: Annotations | undefined;
  /** Takes every move that the user tries, legal or not. Without it the board is a diagram. */
  readonly onAction?: (action: string) => void;
}

/** A line for the console, with what the handout shows for it. */
export interface ConsoleCell {
  readonly source: string;
  readonly prints?: string;
  readonly returns?: string;
  /** Whether the handout has a slip here, which these texts put right. */
  readonly isCorrected?: boolean;
}

/** One of a handout's console examples, as Python that runs. */
export interface ConsoleExample {
  readonly title: string;
  readonly cells: readonly ConsoleCell[];
  /** Why a right solution may give something else. Its cells then get no verdict. */
  readonly leeway?: string;
}

/** What the page needs of one game. */
export interface GameView {
  readonly Board: ComponentType<GameBoardProps>;
  /** Tells what Play does. */
  readonly intro: string;
  /** In a game whose moves the user makes: the state before the first. */
  readonly start?: unknown;
  /** What may be chosen for Play: each option's name by its value. */
  readonly choice?: { readonly label: string; readonly options: Readonly<Record<string, string>> };
  /** The time for each step of a game that plays itself. */
  readonly delayMs?: number;
  examples(): ConsoleExample[];
  /** Whether what a line printed is right. By default it must be the handout's text. */
  printsAlike?(printed: string, expected: string): boolean;
  /** The same for its value. */
  returnsAlike?(value: string, expected: string): boolean;
  /** What stands for one of a fault's calls, if not its text. */
  nameOf?(call: string): string;
}
