import { fireEvent, render, screen, waitFor } from "@testing-library/react";
import { createMatch } from "gridplay/engines";
import { parsePosition, quoridor } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import { Review } from "gridplay/react/quoridor";
import { quoridorDriver } from "gridplay/testing";
import { expect, test, vi } from "vitest";

// A race with no walls, which is solved exactly. Player 1 throws it away with b7.
const options = { rules: "official" };
const defaultState = parsePosition("/ / a6 i4 / 0 0 / 1", options);
const THROWN = createMatch(quoridor, { options, defaultState, actions: ["a7", "i3", "b7", "i2", "b8", "i1"] }).record();

const part = () => document.querySelector('[data-part="review"]');
const press = (name) => fireEvent.click(screen.getByRole("button", { name }));
const reaches = (status) => waitFor(() => expect(part().dataset.status).toBe(status), { timeout: 60_000 });

async function review(props, own) {
  const { container } = render(
    <QuoridorBoard record={THROWN} {...props}>
      <Review {...own} />
    </QuoridorBoard>,
  );
  await reaches("done");
  return quoridorDriver(container);
}

test("a finished game is reviewed at once, and its mistake is marked, found and explained", {
  tags: "slow",
}, async () => {
  const board = await review();
  expect(screen.getByRole("img", { name: "Blunder" }).closest("button")).toHaveTextContent("b7");
  press("Previous mistake");
  expect(board.pawn(1)).toBe("b7");
  expect(part()).toHaveTextContent("From here the goal is 1 step further than from a8. Better was a8.");
  expect(document.querySelector('.gp-note[color="var(--gp-good)"]')).not.toBe(null);
});

test("the graph is a slider over the game", async () => {
  const board = await review();
  const graph = screen.getByRole("slider", { name: "Winning chances" });
  for (const key of ["Home", "ArrowRight"]) fireEvent.keyDown(graph, { key });
  expect(board.moves()).toEqual(["a7"]);
  fireEvent.keyDown(graph, { key: "PageUp" });
  expect(graph).toHaveAttribute("aria-valuetext", "2. b7 by Player 1, Blunder");
});

test("a try is answered by the computer, and neither the game nor the app hears of it", { tags: "slow" }, async () => {
  const callbacks = { onChange: vi.fn(), onAction: vi.fn(), onEnd: vi.fn() };
  const board = await review(callbacks);
  press("Previous mistake");
  press("Try again");
  await board.play("a8");
  expect(part()).toHaveTextContent("Best move");
  await board.waitForTurn();
  await board.play("a9");
  expect(board.outcome()).toEqual({ winner: 1 });
  expect(screen.getAllByRole("button", { name: /^Back to/ })).toHaveLength(1);
  press("Back to the game");
  expect([board.pawn(1), board.outcome()]).toEqual(["b7", null]);
  expect(Object.values(callbacks).flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test("a move beside the advice is a try too, and closing returns to the end", async () => {
  const board = await review();
  press("Next mistake");
  await board.play("h3");
  expect(part()).toHaveTextContent("2. h3 by Player 2");
  press("Close");
  expect(board.outcome()).toEqual({ winner: 2 });
});

test("a try is left for any step of the graph, and one that is kept stays at its own end", async () => {
  const board = await review();
  press("Next mistake");
  await board.play("h3");
  fireEvent.keyDown(screen.getByRole("slider"), { key: "End" });
  expect(board.outcome()).toEqual({ winner: 2 });
  press("Next mistake");
  await board.play("h3", "b8");
  press("Keep this line");
  expect(board.moves()).toEqual(["a7", "i3", "b7", "h3", "b8"]);
});

test("at the computer's move, a try is of the user's own before it", async () => {
  const board = await review({ seats: { 2: ({ actions }) => ({ action: actions[0] }) } });
  fireEvent.keyDown(screen.getByRole("slider"), { key: "End" });
  press("Try again");
  expect([board.toAct(), board.pawn(1)]).toEqual([1, "b7"]);
});

test.each([
  ["the seat with no bot", { seats: { 2: ({ actions }) => ({ action: actions[0] }) } }, {}],
  ["the user's only seat", { playAs: [1] }, {}],
  ["the reader that the app names", { playAs: [] }, { reader: 1 }],
])("it opens on the first mistake of %s", async (_, props, own) => {
  await review(props, own);
  expect(screen.getByRole("slider")).toHaveAttribute("aria-valuetext", "2. b7 by Player 1, Blunder");
});

test("a reader with no mistake stays at the end, and tries their own side at the other's moves", async () => {
  const board = await review({ playAs: [] }, { reader: 2 });
  expect(board.outcome()).toEqual({ winner: 2 });
  press("Previous mistake");
  press("Try again");
  expect(part()).toHaveTextContent("Play for Player 2 in place of i3.");
  for (const key of ["Home", "ArrowRight"]) fireEvent.keyDown(screen.getByRole("slider"), { key });
  press("Try again");
  expect([board.toAct(), board.pawn(1)]).toEqual([2, "a7"]);
});

test("a reader who has gone to a move meanwhile is left there", async () => {
  const done = review({ playAs: [1] });
  fireEvent.keyDown(screen.getByRole("slider"), { key: "Home" });
  await done;
  expect(screen.getByRole("slider")).toHaveAttribute("aria-valuetext", "Before the first move");
});

test("a try starts from the chances that the review gave the position", async () => {
  const record = createMatch(quoridor, { options, actions: ["e2", "e8", "e3"] }).record();
  const board = await review({ record }, { open: true, nodes: 1000 });
  const chances = () => /(?:goes from|stays at) (\d+)%/.exec(part().textContent)?.[1];
  fireEvent.keyDown(screen.getByRole("slider"), { key: "ArrowLeft" });
  const reviewed = chances();
  press("Try again");
  await board.placeFence("a1h");
  await waitFor(() => expect(Number(chances())).toBe(Number(reviewed ?? -1)), { timeout: 60_000 });
});

test("a game that is lost slowly says where it turned, and opens there for its loser", async () => {
  const actions = "e8h f9 f7h f8 e2 g8 e3 g7 e4 g6 e5 g5 e6 g4 e7 g3 d7 g2 g1h f2 d8 f1".split(" ");
  await review({ record: createMatch(quoridor, { actions }).record() }, { reader: 1, nodes: 2000 });
  expect(part()).toHaveTextContent(/It turned between moves 2 and 9, where Player 1 slid from 4\d% to 1\d%/);
  expect(screen.getByRole("slider").getAttribute("aria-valuetext")).toContain("2. f7h by Player 1");
});

test("a game in play waits for the button, and the review can be stopped and closed", async () => {
  render(
    <QuoridorBoard actions={["e2", "e8"]}>
      <Review timeMs={60_000} />
    </QuoridorBoard>,
  );
  press("Review the game");
  await reaches("running");
  expect(screen.getByRole("slider")).toHaveFocus();
  press("Stop");
  await reaches("stopped");
  press("Close");
  expect(screen.queryByRole("slider")).toBe(null);
});

test.each([{ state: defaultState }, { options: { rules: "official", players: 4 }, actions: ["e2"] }, {}])(
  "is empty where there is no game for two to review (%#)",
  (props) => {
    render(
      <QuoridorBoard {...props}>
        <Review open />
      </QuoridorBoard>,
    );
    expect(part()).toBeEmptyDOMElement();
  },
);
