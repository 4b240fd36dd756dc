import { choiceOf } from "./board-controls.ts";
import { Expression } from "./jsx-source.ts";

/** A `seats` control, and how an app writes each of its choices. */
export interface SeatChoices {
  readonly argType: ReturnType<typeof choiceOf>;
  readonly importLine: string;
  source(choice: string): object;
}

/** `choices` names the bot in each seat, so that the control and its code come from one list. */
export function seatChoices<Name extends string>(
  game: string,
  createBot: (name?: Name) => unknown,
  choices: Readonly<Record<string, Readonly<Record<number, NoInfer<Name>>>>>,
): SeatChoices {
  const fill = (choice: string, create: (name: Name) => unknown): object =>
    Object.fromEntries(Object.entries(choices[choice] ?? {}).map(([seat, name]) => [seat, create(name)]));
  return {
    argType: choiceOf(Object.fromEntries(Object.keys(choices).map((choice) => [choice, fill(choice, createBot)]))),
    importLine: `import { ${game}Bot } from "gridplay/engines/${game}";`,
    source: (choice) => fill(choice, (name) => new Expression(`${game}Bot("${name}")`)),
  };
}
