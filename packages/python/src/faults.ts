// What the written report shares with the page. It is `#python/faults`, which users cannot import. It has no editor and no Python.
export { default as exerciseSheet } from "./exercise.css.generated.ts";
export { ProblemText } from "./parts/ProblemText.tsx";
export { Scroller } from "./parts/Scroller.tsx";
export { FaultReplay } from "./replay/FaultReplay.tsx";
export { marksOf, stepsOf, tracingOf } from "./replay/fault-steps.ts";
export { RuleList } from "./results/RuleList.tsx";
export { default as resultsSheet } from "./results/results.css.generated.ts";
export { WorkspaceContext } from "./workspace-context.ts";
