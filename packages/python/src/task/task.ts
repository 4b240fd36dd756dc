import type { ComponentType, ElementType } from "react";

/** The components that a task's text is given, by name. */
export type TaskParts = Readonly<Record<string, ElementType>>;

/** What a game's `task.mdx` exports. */
export interface Task {
  readonly default: ComponentType<{ readonly components: TaskParts }>;
  /** In an exercise whose file is sent its input: the one that the text shows, which Run starts with. */
  readonly sampleInput?: string;
}
