import { render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { QuoridorGame, quoridor } from "gridplay/engines/quoridor";
import { StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, it, vi } from "vitest";
import { quoridorDriver } from "../../games/quoridor/driver.ts";
import { QuoridorBoard } from "../../games/quoridor/presets.ts";
import { ConsoleWalkthrough } from "./ConsoleWalkthrough.tsx";

const source = `export default function* ({ show }) {
  const q = new QuoridorGame();
  show(q);
  yield;
  yield q.movePawn(1, [4, 1]);
  yield console.log("It is a <b>race</b>");
}`;
function* run({ show }) {
  const q = new QuoridorGame();
  show(q);
  yield;
  yield q.movePawn(1, [4, 1]);
  yield console.log("It is a <b>race</b>");
}
const cells = [
  { in: "q = QuoridorGame()" },
  { n: 7, in: "q.move_pawn(1, (4,1))", returns: "True" },
  {
    in: "print(motto)",
    prints: "It is the <b>race</b>",
    corrected: { prints: "It is a <b>race</b>" },
    rulings: ["X1"],
  },
];
const example = { source, run, cells, rulings: { X1: "There are many." }, board: QuoridorBoard, engine: quoridor };

const current = () => screen.getByRole("listitem", { current: "step" });
const press = (name) => userEvent.click(screen.getByRole("button", { name }));

describe("ConsoleWalkthrough", () => {
  it("steps both ways, with each cell's two languages, its output and the board of that moment", async () => {
    const { container } = render(<ConsoleWalkthrough {...example} />, { wrapper: StrictMode });
    expect(screen.queryByText("True")).toBeNull();
    await press("Next");
    expect(current()).toHaveTextContent(
      "In [7]Matches the handoutPythonq.move_pawn(1, (4,1))TypeScriptq.movePawn(1, [4, 1]);ReturnsTrue",
    );
    expect(quoridorDriver(container).toAct()).toBe(2);
    await press("Back");
    expect(current()).toHaveTextContent("const q = new QuoridorGame();");
    expect(quoridorDriver(container).toAct()).toBe(1);
  });

  it("steps by keyboard, stops at both ends, and announces each step", async () => {
    const onStep = vi.fn();
    render(<ConsoleWalkthrough {...example} board={undefined} onStep={onStep} />);
    screen.getByRole("group", { name: /arrow keys/ }).focus();
    await userEvent.keyboard("{ArrowLeft}{End}{ArrowRight}{Home}{ArrowRight}");
    expect(onStep.mock.calls.flat()).toEqual([2, 0, 1]);
    expect(screen.getByRole("status")).toHaveTextContent("Step 2 of 3 q.move_pawn(1, (4,1)) True Matches the handout");
  });

  it("shows a correction with both texts, their difference and the reason, all as text", () => {
    const { container } = render(<ConsoleWalkthrough {...example} defaultStep={2} />);
    expect(current()).toHaveTextContent(
      "The handout showsIt is the <b>race</b>Corrected toIt is a <b>race</b>X1 There are many.",
    );
    expect([...container.querySelectorAll("mark")].map((mark) => mark.textContent)).toEqual(["the", "a"]);
    expect(screen.getByText("3 of 3 cells match, 1 as corrected")).toBeVisible();
  });

  it("says so when the live output is not the handout's", () => {
    render(<ConsoleWalkthrough {...example} cells={cells.with(1, { in: "x", returns: "False" })} defaultStep={1} />);
    expect(within(current()).getByText("Differs from the handout")).toBeInTheDocument();
    expect(current()).toHaveTextContent("The handout showsFalseThis run gaveTrue");
    expect(screen.getByText(/2 of 3 cells match/)).toBeVisible();
  });

  it("plays on from the current board, and drops that game at the next step", async () => {
    const { container } = render(<ConsoleWalkthrough {...example} defaultStep={1} />);
    await press("Play on from this board");
    await quoridorDriver(container).play("e8", "c3h");
    expect(quoridorDriver(container).fences()).toEqual(["c3h"]);
    await press("Next");
    await press("Back");
    expect(quoridorDriver(container).fences()).toEqual([]);
    expect(screen.getByRole("button", { name: "Play on from this board" })).toBeVisible();
  });

  it("offers no playing on where nobody is to act", () => {
    render(<ConsoleWalkthrough {...example} engine={{ toAct: () => null }} />);
    expect(screen.queryByRole("button", { name: "Play on from this board" })).toBeNull();
  });

  it("takes other labels, and jumps to a cell that is chosen", async () => {
    render(<ConsoleWalkthrough {...example} labels={{ cell: (number) => `Zelle ${number}`, prints: "Ausgabe" }} />);
    await press("Zelle 3");
    expect(current()).toHaveTextContent("AusgabeIt is a <b>race</b>");
  });

  it("puts a message in its place when the cells and the source do not belong together", () => {
    render(<ConsoleWalkthrough {...example} cells={cells.slice(1)} />);
    expect(screen.getByRole("alert")).toHaveTextContent("Cells: 2. Yields in the source: 3.");
  });

  it("renders on a server", () => {
    expect(renderToString(<ConsoleWalkthrough {...example} defaultStep={1} />)).toContain("Matches the handout");
  });
});
