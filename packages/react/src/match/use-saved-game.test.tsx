import { act, render, renderHook, screen, within } from "@testing-library/react";
import { createMatch } from "gridplay/engines";
import { quoridor } from "gridplay/engines/quoridor";
import { QuoridorBoard, useMatch, useSavedGame } from "gridplay/react";
import { quoridorDriver } from "gridplay/testing";
import { StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

const Game = (props) => <QuoridorBoard {...props} {...useSavedGame("game")} />;
const stored = () => JSON.parse(localStorage.getItem("game")).actions;
const textOf = (actions) => JSON.stringify(createMatch(quoridor, { actions }).record());

function openTab(props) {
  const { container, unmount } = render(<Game {...props} />, { wrapper: StrictMode });
  return { board: () => quoridorDriver(container), page: within(container), unmount };
}

test.each([undefined, 7])("the game that New game replaced outlives a reload (seed %s)", async (seed) => {
  const first = openTab({ seed });
  await first.board().play("e2", "e8");
  await first.board().newGame();
  await first.board().newGame();
  first.unmount();
  const board = openTab({ seed }).board();
  expect(board.moves()).toEqual([]);
  await board.undo();
  expect([board.moves(), stored()]).toEqual(Array(2).fill(["e2", "e8"]));
});

test("a tab that has fallen behind gives way to the newer game, and says so", async () => {
  localStorage.setItem("game", textOf(["e2"]));
  const [one, other] = [openTab(), openTab()];
  await one.board().play("e8", "e3");
  await other.board().play("d9");
  expect([other.board().moves(), stored()]).toEqual(Array(2).fill(["e2", "e8", "e3"]));
  expect(other.page.getByRole("alert")).toHaveTextContent("Another tab");
  await other.board().play("e7");
  expect([stored().length, other.page.queryByRole("alert")]).toEqual([4, null]);
});

test("a tab follows another one's moves", () => {
  const { board } = openTab();
  const newValue = textOf(["e2", "e8"]);
  localStorage.setItem("game", newValue);
  act(() => void dispatchEvent(new StorageEvent("storage", { key: "game", newValue })));
  expect(board().moves()).toEqual(["e2", "e8"]);
});

test.each([
  ["cut short", textOf(["e2"]).slice(0, 40)],
  ["with an illegal move", textOf(["e2"]).replace("e2", "e5")],
  ["of a newer format", textOf(["e2"]).replace('"format":1', '"format":2')],
  ["of another game", textOf([]).replace("quoridor", "santa")],
])("a save that is %s is never written over", async (_name, damaged) => {
  for (const number of [1, 2]) {
    localStorage.setItem("game", damaged);
    const { board, page, unmount } = openTab();
    expect(page.getByRole("alert")).toHaveTextContent("cannot be shown");
    act(() => page.getByRole("button", { name: "New game" }).click());
    expect(localStorage.getItem("game")).toBe(damaged);
    await board().play("e2", "e8");
    expect([stored(), localStorage.getItem(`game:damaged:${number}`)]).toEqual([["e2", "e8"], damaged]);
    unmount();
  }
});

test("storage that is refused is said, the game goes on, and it is stored once there is room", async () => {
  const setItem = vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  const board = openTab().board();
  await board.play("e2", "e8");
  expect(screen.getByRole("alert")).toHaveTextContent("not saving");
  setItem.mockRestore();
  await board.play("e3");
  expect([stored(), screen.queryByRole("alert")]).toEqual([["e2", "e8", "e3"], null]);
});

test("a server renders a new game, and hydration brings the stored one without ending it again", () => {
  const race = ["c2", "b5", "c3", "a5", "c4", "a4", "c5"];
  const options = { rules: "official", width: 5, height: 5 };
  localStorage.setItem("game", JSON.stringify(createMatch(quoridor, { options, actions: race }).record()));
  const onEnd = vi.fn();
  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = renderToString(<Game onEnd={onEnd} />);
  render(<Game onEnd={onEnd} />, { container, hydrate: true });
  expect([quoridorDriver(container).moves(), onEnd.mock.calls]).toEqual([race, []]);
});

test("the game that a kept line replaced comes back, after a reload too", async () => {
  localStorage.setItem("game", textOf(["e2", "e8", "e3"]));
  const first = openTab();
  act(() => first.page.getByRole("button", { name: "Go to the start" }).click());
  await first.board().play("d1");
  act(() => first.page.getByRole("button", { name: "Keep this line" }).click());
  expect(stored()).toEqual(["d1"]);
  first.unmount();
  const board = openTab().board();
  for (const _ of "12") await board.undo();
  expect(stored()).toEqual(["e2", "e8", "e3"]);
});

test("many strokes of paint push no game out", () => {
  const { result } = renderHook(() => useSavedGame("game"));
  const played = JSON.parse(textOf(["e2"]));
  const strokes = Array.from({ length: 20 }, (_, start) => ({ ...played, actions: [], start }));
  for (const record of [played, ...strokes]) act(() => result.current.onChange(record));
  expect(result.current.previousRecords).toEqual([played]);
});

test("a kept line that repeats an earlier game pushes no game out", () => {
  localStorage.setItem("game", textOf(["e2", "e8"]));
  const played = JSON.parse(localStorage.getItem("game"));
  localStorage.setItem("game:previous", JSON.stringify([{ ...played, actions: ["d1"] }]));
  const { result } = renderHook(() => useMatch(quoridor, useSavedGame("game")));
  act(() => result.current.seek(0));
  act(() => void result.current.play("d1"));
  act(() => result.current.keepLine());
  expect(JSON.parse(localStorage.getItem("game:previous")).map(({ actions }) => actions)).toEqual([
    ["e2", "e8"],
    ["d1"],
  ]);
});

test("a game of the app's own keeps the one that it replaces, though it begins with the same moves", () => {
  const { result } = renderHook(() => useSavedGame("game"));
  const played = JSON.parse(textOf(["e2", "e8"]));
  for (const record of [played, { ...played }, { ...played, actions: ["e2"] }])
    act(() => result.current.onChange(record));
  expect(result.current.previousRecords).toEqual([played]);
});
