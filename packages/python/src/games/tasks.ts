import type { Task } from "../task/task.ts";
import * as battle from "./battle/task.mdx.generated.ts";
import * as botclean from "./botclean/task.mdx.generated.ts";
import * as gatherer from "./gatherer/task.mdx.generated.ts";
import * as quoridor from "./quoridor/task.mdx.generated.ts";
import * as santa from "./santa/task.mdx.generated.ts";

/** Each exercise's task, by its game. */
export const TASKS: Readonly<Record<string, Task>> = { quoridor, santa, gatherer, battle, botclean };
