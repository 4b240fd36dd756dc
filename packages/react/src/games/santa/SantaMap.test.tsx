import { act, fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createRandom } from "gridplay/engines";
import { Board, santa, santaBot } from "gridplay/engines/santa";
import { SantaMap, Timeline, useMatch } from "gridplay/react";
import { santaDriver } from "gridplay/testing";
import { afterEach, describe, expect, test, vi } from "vitest";

const options = {
  xsize: 4,
  ysize: 5,
  players: ["Mia", "Oscar", "Ali"],
  starts: [
    [1, 1],
    [4, 2],
    [3, 4],
  ],
};
const cell = (name) => screen.getByRole("gridcell", { name });
const follows =
  (...route) =>
  ({ view }) => ({ action: route[view.route.length - 1], why: `Hiding at ${route}` });
const show = (props) => santaDriver(render(<SantaMap delayMs={0} {...props} />).container);

afterEach(() => vi.useRealTimers());

describe("as the students", () => {
  test("with no props the user plays them against a Santa who moves by himself", { tags: "slow" }, async () => {
    vi.useFakeTimers();
    const board = santaDriver(render(<SantaMap />).container);
    expect(board.players().map(({ name, position }) => [name, position === null])).toEqual([
      ["Andi", false],
      ["Maxi", false],
      ["Kim", false],
      ["Alex", true],
    ]);
    while (!board.outcome()) {
      await board.play(board.legalMoves()[0]);
      await board.waitForTurn();
    }
    expect(board.route().length).toBeGreaterThan(0);
  });

  test("a ride shows in the energy, the bike counts and the announcement", async () => {
    const board = show({ options });
    expect(board.legalMoves().join(" ")).toBe("1,2 1,5 2,1 4,1 4,5");
    expect(cell("(1, 5), station with 2 bikes, ride here")).toBeInTheDocument();
    await board.move([1, 5]);
    expect([board.players()[0].energy, board.bikesAt([1, 1]), board.bikesAt([1, 5]), board.bikesAt([2, 2])]).toEqual([
      4,
      1,
      3,
      null,
    ]);
    expect([board.announcement(), board.mover().name]).toEqual(["Mia rode to (1, 5).", "Oscar"]);
  });

  test("a refused move says why", async () => {
    const board = show({ options });
    await board.move([3, 3]);
    expect(board.refusal()).toMatch(/^Walk one square/);
    expect(board.announcement()).toBe(board.refusal());
  });

  test("the sighting is counted down to, then renewed, and the end reveals the route", async () => {
    const onEnd = vi.fn();
    const board = show({ options, onEnd, seats: { 2: follows([2, 4], [2, 5], [2, 4], [2, 3]) } });
    expect([board.sighting(), board.turnsToSighting()]).toEqual([[3, 4], 4]);
    await board.play([1, 2], [4, 3], [1, 1], [4, 2], [1, 2], [4, 3], [1, 3], [4, 2]);
    await board.waitForTurn();
    expect([board.turn(), board.sighting(), board.turnsToSighting(), board.route()]).toEqual([5, [2, 3], 5, null]);
    expect(board.announcement()).toBe("Santa walked. Turn 5. Santa is seen at (2, 3).");
    await board.move([2, 3]);
    expect(onEnd).toHaveBeenCalledExactlyOnceWith({ winner: 1 });
    expect(board.route().join(" ")).toBe("3,4 2,4 2,5 2,4 2,3");
    expect(screen.getByText("Mia caught Santa")).toBeInTheDocument();
  });

  test("a Santa who is boxed in is announced", async () => {
    const board = show({
      options: {
        xsize: 1,
        ysize: 3,
        players: ["A", "S"],
        stations: [],
        starts: [
          [1, 1],
          [1, 3],
        ],
      },
    });
    await board.move([1, 2]);
    expect(board.announcement()).toBe("A walked to (1, 2). Santa could not move. Turn 2.");
  });

  test("the keyboard's cursor goes to each student in turn", async () => {
    const board = show({ options });
    await userEvent.tab();
    expect(cell(/Mia to move/)).toHaveFocus();
    await userEvent.keyboard("{ArrowRight}{Enter}");
    expect(board.players()[0].position).toEqual([1, 2]);
    expect(cell("(4, 2), Oscar to move")).toHaveFocus();
  });
});

test("games with the same public history give the students the same page, at every step (S11)", {
  tags: "slow",
}, () => {
  function Page({ record, onMatch }) {
    const match = useMatch(santa, { record, seats: { 2: santaBot("evasive") }, autoPlay: false });
    onMatch(match);
    return (
      <>
        <SantaMap match={match} windowSize={5} />
        <Timeline match={match} />
      </>
    );
  }
  function pagesOf(actions, resolved) {
    let match;
    const record = { format: 1, game: "santa", options: resolved, seed: 1, actions };
    const { container, unmount } = render(
      <Page
        record={record}
        onMatch={(latest) => {
          match = latest;
        }}
      />,
    );
    const pages = [];
    for (let step = 0; step <= actions.length; step++) {
      act(() => match.seek(step));
      pages.push(container.innerHTML);
    }
    unmount();
    return pages;
  }
  /** Three turns, in which the students draw their moves from one generator and Santa from another. */
  function gameOf(resolved, seeds) {
    const randoms = seeds.map((seed) => createRandom(seed));
    const actions = [];
    let state = santa.start(resolved);
    while (!state.winner && state.turn < 4) {
      actions.push(randoms[santa.toAct(state) - 1].choice(santa.actions(state)));
      state = santa.apply(state, actions.at(-1)).state;
    }
    return { actions, state };
  }

  let compared = 0;
  for (let seed = 0; seed < 6; seed++) {
    const resolved = santa.resolve({}, createRandom(seed));
    const [one, other] = [gameOf(resolved, [seed, 1]), gameOf(resolved, [seed, 5])];
    if (one.state.winner || JSON.stringify(one.state.log) !== JSON.stringify(other.state.log)) continue;
    expect(one.state.route).not.toEqual(other.state.route);
    expect(pagesOf(one.actions, resolved)).toEqual(pagesOf(other.actions, resolved));
    compared++;
  }
  expect(compared).toBeGreaterThan(1);
});

test("Santa's reasons and annotations reach the teacher, and not the students", async () => {
  const seats = {
    2: () => ({ action: [2, 4], why: "Off to hide.", annotations: { marks: [{ at: [2, 4], label: "den" }] } }),
  };
  for (const [viewer, isTold] of [
    [1, false],
    ["all", true],
  ]) {
    const board = show({ options, seats, viewer });
    await board.play([1, 2], [4, 3]);
    await board.waitForTurn();
    const text = board.element.querySelector(".gp-card").textContent;
    expect([text.includes("Off to hide."), text.includes("den"), board.players()[2].position !== null]).toEqual([
      isTold,
      isTold,
      isTold,
    ]);
  }
});

test("playAs 2 makes the user Santa, against greedy students", async () => {
  vi.useFakeTimers();
  const board = show({ options, playAs: [2], delayMs: 500 });
  await board.play([2, 4]);
  expect(
    board
      .players()
      .map(({ position }) => position)
      .join(" "),
  ).toBe("4,5 4,3 2,4");
});

test("with no seat to play, the user watches a whole game", async () => {
  vi.useFakeTimers();
  const board = show({ options, playAs: [], seed: 1 });
  expect(board.legalMoves()).toEqual([]);
  expect([1, 2]).toContain((await board.waitForEnd()).winner);
});

test("the tracker's probabilities are in the squares' names", async () => {
  const board = show({ seats: { 1: santaBot("tracker") }, viewer: 1, options: { ...options, stations: [] } });
  await board.play([2, 4]);
  await board.waitForTurn();
  expect(screen.getAllByRole("gridcell", { name: /chance \d+%/ }).length).toBeGreaterThan(1);
});

test("a controlled board sends the move from a view that has crossed the wire", async () => {
  const onAction = vi.fn();
  const state = JSON.parse(JSON.stringify(santa.view(santa.start(options), 1)));
  const board = show({ state, playAs: [1], onAction });
  await board.move([2, 2]);
  await board.move([2, 1]);
  expect(onAction.mock.calls).toEqual([[[2, 1], 1]]);
});

test("a handout's board with no players is a diagram", () => {
  const empty = new Board(2, 3);
  empty.createBikeStation(2, 3, 5);
  const board = show({ state: empty.toState() });
  expect([board.bikesAt([2, 3]), board.players(), board.toAct(), board.sighting()]).toEqual([5, [], null, null]);
  expect(screen.getByText("Board of 2 by 3")).toBeInTheDocument();
});

test("names stay text, and labels and pieces can be replaced", () => {
  const board = show({
    options: { ...options, players: ["</script><b>", "B", "C"] },
    labels: { turn: (player) => `À ${player}` },
    renderPiece: (piece) => (piece.type === "station" ? <g data-testid="dock" /> : undefined),
  });
  expect(screen.getByText("À </script><b>")).toBeInTheDocument();
  expect([board.players()[0].name, screen.getAllByTestId("dock").length]).toEqual(["</script><b>", 3]);
});

test("a controlled board with no events stops announcing a refusal once a legal move is made", async () => {
  const state = santa.start(santa.resolve(options, createRandom(1)));
  const board = show({ state, onAction() {} });
  await board.move([2, 3]);
  expect(board.announcement()).toMatch(/^Walk one square/);
  await board.move([1, 2]);
  expect(board.announcement()).toBe("");
});

describe("a 1000 by 1000 board", () => {
  const large = {
    xsize: 1000,
    ysize: 1000,
    players: ["A", "B", "S"],
    starts: [
      [1, 1],
      [500, 500],
      [900, 20],
    ],
  };
  const squares = () => screen.getAllByRole("gridcell", { hidden: true }).map((each) => each.dataset.square);

  test("shows a window that follows the mover, and offers rides beyond it", async () => {
    const board = show({ options: large });
    expect(squares()).toHaveLength(169);
    expect(board.legalMoves().join(" ")).toBe("1,2 1,1000 2,1 1000,1 1000,1000");
    await board.move([1000, 1]);
    expect(board.legalMoves().join(" ")).toBe("499,500 500,499 500,501 501,500");
    await board.move([530, 470]);
    expect(board.refusal()).toMatch(/^Walk one square/);
  });

  test("the cursor takes the window along", async () => {
    show({ options: large, windowSize: 3 });
    await userEvent.tab();
    await userEvent.keyboard("{ArrowDown>4/}");
    expect(document.activeElement.dataset.square).toBe("5,1");
    await userEvent.keyboard("{Control>}{End}{/Control}");
    expect(document.activeElement).toHaveAccessibleName("(1000, 1000), station with 2 bikes, ride here");
    fireEvent.click(screen.getByRole("button", { name: "Go to the last sighting" }));
    expect(squares()[4]).toBe("900,20");
  });

  test("lists only some of a crowd", () => {
    const board = show({ options: { xsize: 1000, ysize: 1000, players: Array(2000).fill("Sam") }, seed: 1 });
    expect(board.players()).toHaveLength(12);
    expect(screen.getByText("and 1988 more students")).toBeInTheDocument();
  });
});

test("lists the latest moves as the students know them, unless told not to", async () => {
  const options = {
    players: ["Mia", "Ali"],
    starts: [
      [1, 2],
      [5, 5],
    ],
  };
  const props = { options, seats: { 2: () => ({ action: [5, 6] }) }, delayMs: 0 };
  const { container, rerender } = render(<SantaMap {...props} />);
  const map = santaDriver(container);
  await map.play([2, 2]);
  await map.waitForTurn();
  const moves = [...screen.getByLabelText("Moves").children].map((item) => item.textContent);
  expect(moves.slice(-3)).toEqual(["Mia walked to (2, 2).", "Santa walked.", "Turn 2."]);
  rerender(<SantaMap {...props} showMoves={false} />);
  expect(screen.queryByLabelText("Moves")).toBeNull();
});
