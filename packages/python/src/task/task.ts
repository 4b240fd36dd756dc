import type { ComponentType } from "react";
import type { TASK_PARTS } from "./parts.tsx";

/** What a game's `task.mdx` exports. */
export interface Task {
  readonly default: ComponentType<{ readonly components: typeof TASK_PARTS }>;
  /** In an exercise whose file is sent its input: the one that the text shows, which Run starts with. */
  readonly sampleInput?: string;
}
