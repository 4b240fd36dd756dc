import { fireEvent, render, screen, waitFor } from "@testing-library/react";
import { Puzzle } from "gridplay/react/quoridor";
import { quoridorDriver } from "gridplay/testing";
import { createRef, StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";

const options = { rules: "official", width: 5, height: 5, walls: 3 };
// Only a1h wins.
const BLOCK = { position: "c1c4a4 / d4 / e3 b2 / 2 0 / 1", options, line: ["a1h", "c2", "e4", "d2", "e5"] };

const root = () => document.querySelector("[data-gridplay]");
const remark = () => document.querySelector(".gp-remark").textContent;
const press = (name) => fireEvent.click(screen.getByRole("button", { name }));
const until = (check) => waitFor(check, { timeout: 60_000, interval: 5 });
const reaches = (phase) => until(() => expect(root().dataset.puzzle).toBe(phase));

function open(props) {
  const onResult = vi.fn();
  const draw = (more) => (
    <StrictMode>
      <Puzzle delayMs={0} onResult={onResult} {...props} {...more} />
    </StrictMode>
  );
  const { container, rerender } = render(draw());
  const board = quoridorDriver(container);
  async function play(...moves) {
    for (const move of moves) {
      await board.move(move);
      await until(() => expect(root().dataset.puzzle).toMatch(/solving|solved|failed/));
    }
  }
  return { board, play, results: () => onResult.mock.calls.flat(), change: (more) => rerender(draw(more)) };
}

test("the board answers each right move from the line, and reports the end once", async () => {
  const { board, play, results, change } = open(BLOCK);
  await play("a1h");
  expect([board.pawn(2), remark()]).toEqual(["c2", "That is right. Keep going."]);
  change({ options: { ...options }, line: [...BLOCK.line] });
  await play("e4", "e5");
  expect(remark()).toBe("Solved at the first try, with no hints.");
  expect(results()).toEqual([{ solved: true, tries: 1, hints: 0 }]);
});

test("a wrong move is played out to the opponent's win, and then taken back", async () => {
  const { board, play, results } = open({ ...BLOCK, delayMs: 20 });
  const winners = new Set();
  new MutationObserver(() => winners.add(root()?.dataset.winner)).observe(root(), { attributes: true });
  await play("e4");
  expect(winners).toContain("2");
  expect([board.pawn(1), board.pawn(2), board.outcome()]).toEqual(["e3", "b2", null]);
  expect(remark()).toBe("e4 loses. The opponent answers b1 and gets there first. Try another move.");
  await play("a1h", "e4", "e5");
  expect(results()).toEqual([{ solved: true, tries: 2, hints: 0 }]);
});

test("a refutation takes no move from the user, and Try again cuts it short", async () => {
  const { board } = open({ ...BLOCK, delayMs: 1e6 });
  await board.move("a2h");
  await reaches("refuting");
  await board.move("e4");
  expect([root().dataset.canAct, board.pawn(1)]).toEqual(["false", "e3"]);
  expect(screen.getByRole("button", { name: "Horizontal wall" })).toHaveAttribute("aria-disabled");
  press("Try again");
  expect([root().dataset.puzzle, board.fences().includes("a2h"), board.fencesLeft(1)]).toEqual(["solving", false, 2]);
});

test("a move that the rules refuse costs no try", async () => {
  const { board, play, results } = open(BLOCK);
  await board.placeFence("c1h");
  expect(board.refusal()).toContain("in the way");
  await play("a1h", "e4", "e5");
  expect(results()[0].tries).toBe(1);
});

test("hints say what to look for, then where, then the move, and start anew at the next move", async () => {
  const { play, results } = open({ ...BLOCK, motif: "Block the way" });
  expect(remark()).not.toContain("Block the way");
  press("Hint");
  await until(() => expect(remark()).toBe("Block the wayLook for a wall that sends the opponent a longer way."));
  press("Where?");
  expect(remark()).toContain("the shaded squares, a1 to c3.");
  press("The move");
  expect(remark()).toContain("Play a1h.");
  press("The move");
  await play("a1h");
  press("Hint");
  await until(() => expect(remark()).toContain("Head for your goal."));
  await play("e4", "e5");
  expect(results()).toEqual([{ solved: true, tries: 1, hints: 4 }]);
});

test("giving up is reported at once and shows the solution, and the puzzle can then be tried anew", async () => {
  const { board, play, results } = open(BLOCK);
  await play("e2");
  press("Give up");
  expect(results()).toEqual([{ solved: false, tries: 2, hints: 0 }]);
  await reaches("failed");
  expect([board.outcome(), board.fences().at(-1), results().length]).toEqual([{ winner: 1 }, "a1h", 1]);
  press("Try again");
  await play("a1h", "e4", "e5");
  expect(results()[1]).toEqual({ solved: true, tries: 3, hints: 0 });
});

test("a move off the line is accepted if it wins too", async () => {
  const { play, results } = open({ position: "/ / a4 e4 / 0 0 / 1", options, line: ["a5"] });
  await play("b4", "b5");
  expect(results()).toEqual([{ solved: true, tries: 1, hints: 0 }]);
});

test.each([
  ["no line", undefined],
  ["a line that loses", ["e4", "b1"]],
])("with %s, the search judges, hints and answers", async (_, line) => {
  const { board, play } = open({ ...BLOCK, line });
  await play("e4");
  expect(board.pawn(1)).toBe("e3");
  for (const name of ["Hint", "Where?", "The move"]) press(name);
  await until(() => expect(remark()).toBe("Play a1h."));
  await play("a1h", "e4", "e5");
  expect(root().dataset.puzzle).toBe("solved");
});

test("a line that stops short of the goal ends the puzzle there", async () => {
  const { board, play, results } = open({ ...BLOCK, line: ["a1h", "c2", "e4"] });
  await play("a1h", "e4");
  expect([root().dataset.puzzle, board.pawn(2), results().length]).toEqual(["solved", "c2", 1]);
  expect(root().dataset.canAct).toBe("false");
});

test("a position with no win says so, and blames nobody", async () => {
  const { results } = open({ position: "/ / a1 e2 / 0 0 / 1", options, line: ["a2"] });
  await reaches("failed");
  expect([remark(), results()]).toEqual(["The computer finds no win in this position.", []]);
});

test("another puzzle starts afresh, even in the middle of a refutation", async () => {
  const { board, play, change, results } = open({ ...BLOCK, delayMs: 1e6 });
  await board.move("e4");
  await reaches("refuting");
  const element = root();
  change({ position: "/ / a2 e2 / 0 0 / 2", line: ["e1"], delayMs: 0 });
  await play("e1");
  expect(root()).toBe(element);
  expect(results()).toEqual([{ solved: true, tries: 1, hints: 0 }]);
});

test.each([
  [{ position: "nonsense" }, "A position looks like"],
  [{ position: "/ / a5 e4 / 0 0 / 2" }, "already over"],
  [{ position: "/ / c1 a3 c5 e3 / 0 0 0 0 / 1" }, "for two players"],
  [{ options: { rule: "official" } }, "rule"],
  [{ line: "a1h c2" }, "a list of moves"],
  [{ line: ["a1h", "b1"] }, "blocks that step"],
])("%j is refused, with its cause", (props, cause) => {
  render(<Puzzle {...BLOCK} {...props} />);
  expect(screen.getByRole("alert")).toHaveTextContent(cause);
});

test("it takes a ref, DOM props and labels, and a server's HTML is the same whatever the line", () => {
  const ref = createRef();
  const { unmount } = render(
    <Puzzle {...BLOCK} ref={ref} id="mine" labels={{ giveUp: "Abandonner", turn: "À vous" }} />,
  );
  expect(ref.current).toBe(document.getElementById("mine"));
  expect(ref.current).toHaveTextContent(/À vous.*Abandonner/);
  unmount();
  expect(renderToString(<Puzzle {...BLOCK} />)).toBe(renderToString(<Puzzle {...BLOCK} line={undefined} />));
});
