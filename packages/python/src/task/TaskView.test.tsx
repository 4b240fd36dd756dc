import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { EXERCISES } from "#check";
import { PythonExercise } from "../index.ts";

function taskOf(props) {
  const { unmount } = render(<PythonExercise {...props} storageKey="task" />);
  const task = screen.getByRole("group", { name: "The task" }).cloneNode(true);
  unmount();
  return task;
}

test.each(EXERCISES)("$game opens on its task, which has pictures and names all that is left to write", (exercise) => {
  const task = taskOf({ game: exercise.game });
  const toWrite = /(?:def|class) (\w+)[^\n]*\n\s+"""(?:(?!""").)*"""\s+pass\b/gs;
  const names = [...exercise.starter[exercise.fileName].matchAll(toWrite)].map(([, name]) => name);
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !task.textContent.includes(name))).toEqual([]);
  expect(task.textContent).not.toMatch(/undefined|NaN|\[object/);
  expect(task.querySelectorAll("figure svg").length).toBeGreaterThan(1);
});

test.each([
  ["fair-play", "breaks the fair play rule"],
  ["private-data", "underscore"],
  ["no-library", "no library"],
  ["short-methods", "25 lines"],
])("the task asks for %s only while the rubric does", (id, words) => {
  const asks = (on) => taskOf({ game: "quoridor", rubric: { rules: { [id]: on } } }).textContent.includes(words);
  expect([asks(true), asks(false)]).toEqual([true, false]);
});
