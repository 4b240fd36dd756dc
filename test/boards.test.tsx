import { act, render, screen } from "@testing-library/react";
import { createMatch } from "gridplay/engines";
import { useMatch } from "gridplay/react";
import { createRef, StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { BOARDS } from "./support/boards.tsx";

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, "error");
});
afterEach(() => {
  expect(console.error).not.toHaveBeenCalled();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const first = ({ actions }) => ({ action: actions[0] });
const seats = { 1: first, 2: first };
const spoken = (root = document) =>
  [...root.querySelectorAll("[aria-live]")].map((region) => region.textContent).join();
const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

describe.each(BOARDS)("the $game board", ({ engine, Board }) => {
  function played(steps) {
    const match = createMatch(engine, { seed: 3 });
    while (match.step < steps)
      match.play(engine.toAct(match.state) === "chance" ? match.roll() : engine.actions(match.state)[0]);
    return match;
  }

  test("alone, runs its own match under StrictMode, and announces it", async () => {
    const onChange = vi.fn();
    render(<Board seed={3} seats={seats} delayMs={100} autoPlay onChange={onChange} />, { wrapper: StrictMode });
    const before = spoken();
    for (let step = 0; step < 3; step++) await pass(100);
    expect(onChange.mock.calls.map(([record]) => record)).toEqual([1, 2, 3].map((steps) => played(steps).record()));
    expect(spoken()).not.toBe(before);
  });

  test("draws a step the same whether it is alone, controlled or in a match", () => {
    const match = played(3);
    const common = { viewer: 1, playAs: [], controls: false };
    const InMatch = () => <Board {...common} match={useMatch(engine, { record: match.record(), autoPlay: false })} />;
    const names = (board) =>
      [...render(board).container.querySelectorAll('[role="gridcell"], [aria-current]')].map(
        // Only a match knows which seats are the computer's.
        (part) => part.ariaLabel ?? part.textContent.replace(/Computer$/, ""),
      );
    const controlled = names(
      <Board {...common} state={JSON.parse(JSON.stringify(match.state))} events={match.events} />,
    );
    expect(controlled.length).toBeGreaterThan(0);
    expect(names(<Board {...common} record={match.record()} autoPlay={false} />)).toEqual(controlled);
    expect(names(<InMatch />)).toEqual(controlled);
  });

  test("takes a class, a style, a ref and a name", () => {
    const ref = createRef();
    render(<Board ref={ref} className="mine" style={{ maxWidth: 300 }} labels={{ board: "Mon jeu" }} />);
    expect(ref.current).toBe(screen.getByRole("group", { name: "Mon jeu" }));
    expect(ref.current).toHaveClass("mine");
    expect(ref.current.style.maxWidth).toBe("300px");
  });

  test("has one tab stop for its playing area", () => {
    const { container } = render(<Board seed={3} />);
    expect(container.querySelectorAll('[data-part="board"] [tabindex="0"]')).toHaveLength(1);
    // A list of moves has one of its own.
    expect(container.querySelectorAll('[tabindex="0"]:not([data-part="moves"] *)')).toHaveLength(1);
  });

  test.each([
    ["an empty state", { state: {} }],
    ["null", { state: null }],
    ["another game's state", { state: BOARDS.find((other) => other.engine !== engine).engine.start() }],
    ["an unknown option", { options: { colour: "red" } }],
    ["a record with an illegal action", { record: { ...played(0).record(), actions: [{ no: 1 }] } }],
  ])("shows a message for %s, on a server too, and recovers", (_name, props) => {
    expect(renderToString(<Board {...props} />)).toContain("This board cannot be shown.");
    const { rerender } = render(<Board {...props} />);
    expect(screen.getByRole("alert")).toHaveTextContent(/^This board cannot be shown\. .{10,}/);
    expect(screen.getByRole("alert")).not.toHaveTextContent(/Cannot read|is not a function/);
    rerender(<Board seed={1} />);
    expect(screen.queryByRole("alert")).toBeNull();
  });

  test("draws in a shadow root", async () => {
    const host = document.body.appendChild(document.createElement("div"));
    const container = host.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
    render(<Board seed={3} seats={seats} delayMs={100} autoPlay />, { container });
    const before = spoken(container);
    await pass(100);
    expect(spoken(container)).not.toBe(before);
  });
});
