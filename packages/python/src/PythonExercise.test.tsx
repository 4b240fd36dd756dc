import { render, screen } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { PythonExercise } from "./index.ts";

test.each([
  [{ game: "chess" }, 'There is no check for "chess", only for quoridor, santa'],
  [{}, "There is no check for undefined"],
  [{ game: "santa", rubric: { rules: { jump: 1 } } }, "jump"],
])("%j says what is wrong", (props, cause) => {
  render(<PythonExercise {...props} />);
  expect(screen.getByRole("alert").textContent).toContain(cause);
});

test("a server keeps the room for it, and reads no draft", () => {
  const html = renderToString(<PythonExercise game="santa" defaultCode="secret = 1" id="week7" />);
  expect(html).toContain('id="week7"');
  expect(html).not.toContain("secret");
});

test("it renders in jsdom, with the rubric's rules and past a damaged draft", () => {
  sessionStorage.setItem("gridplay-python:own", '{"files":3}');
  localStorage.setItem("gridplay-python:own @1", "{");
  render(
    <PythonExercise
      game="BotClean"
      defaultView="results"
      storageKey="own"
      defaultCode="x = 1"
      rubric={{ rules: { score: false } }}
    />,
  );
  expect(screen.getByRole("textbox", { name: "bot.py" }).textContent).toBe("x = 1");
  expect(screen.getByRole("list", { name: "To be checked" }).children).toHaveLength(2);
});
