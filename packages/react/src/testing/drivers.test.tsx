import { render, screen } from "@testing-library/react";
import { botcleanBot } from "gridplay/engines/botclean";
import { gathererBot } from "gridplay/engines/gatherer";
import { santaBot } from "gridplay/engines/santa";
import { BattleLog, BotCleanBoard, OccupancyGrid, QuoridorBoard, SantaMap, TeamBuilder } from "gridplay/react";
import { battleDriver, botcleanDriver, gathererDriver, quoridorDriver, santaDriver } from "gridplay/testing";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { teamBuilderLabels } from "../games/battle/builder/labels.ts";
import { battleLabels } from "../games/battle/labels.ts";
import { botcleanLabels } from "../games/botclean/labels.ts";
import { gathererLabels } from "../games/gatherer/labels.ts";
import { santaLabels } from "../games/santa/labels.ts";

const first = ({ actions }) => ({ action: actions[0] });
const WORLD = { width: 8, height: 8, gatherers: [{ x: 0, y: 0 }], resources: [{ x: 7, y: 7 }] };

const GAMES = [
  ["quoridor", QuoridorBoard, quoridorDriver, { seats: { 1: first, 2: first } }],
  ["santa", SantaMap, santaDriver, { seats: { 1: santaBot("greedy"), 2: santaBot("random") } }],
  ["gatherer", OccupancyGrid, gathererDriver, { options: WORLD, seats: { 1: gathererBot("astar") } }],
  ["battle", BattleLog, battleDriver, {}],
  ["botclean", BotCleanBoard, botcleanDriver, { options: { variant: "classic" }, seats: { 1: botcleanBot() } }],
];

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe.each(GAMES)("%s", (_, Board, driver, props) => {
  it("is stepped, run and paused by the same methods", async () => {
    const onChange = vi.fn();
    const { container } = render(
      <Board {...props} seed={3} delayMs={1000} autoPlay={false} onChange={onChange}>
        Mine
      </Board>,
    );
    const board = driver(container);
    await board.step();
    await board.step();
    expect(onChange.mock.lastCall[0].actions).toHaveLength(2);
    await board.run();
    await board.pause();
    expect(screen.getByRole("button", { name: "Play" })).toBeInTheDocument();
    expect(container).toHaveTextContent("Mine");
  });
});

it("in real time, gives up on a slow game before the test runner would, and says what to do", async () => {
  vi.useRealTimers();
  const board = battleDriver(render(<BattleLog seed={3} delayMs={60_000} />).container);
  // To the driver this is a real timer, since it has no fake clock. It only does not wait.
  vi.stubGlobal("setTimeout", (callback) => setImmediate(callback));
  onTestFinished(() => vi.unstubAllGlobals());
  await expect(board.waitForEnd()).rejects.toThrow(/^Waited 4000 ms for the end.*delayMs=\{0\}/);
});

/** Labels with no letter in them, in place of each of these. */
const blanked = (labels) =>
  Object.fromEntries(Object.entries(labels).map(([name, label]) => [name, label.call ? () => "?" : "?"]));

/** The words that are seen or heard. Styles are neither, and the text that a bot is given is data. */
function wordsIn(container) {
  const copy = container.cloneNode(true);
  for (const element of copy.querySelectorAll("style, pre")) element.remove();
  const names = ["aria-label", "aria-description", "aria-valuetext", "title"];
  const spoken = [...copy.querySelectorAll("*")].flatMap((element) => names.map((name) => element.getAttribute(name)));
  return `${copy.textContent} ${spoken.join(" ")}`.match(/\p{L}+/gu) ?? [];
}

it.each([
  [
    "santa",
    SantaMap,
    santaLabels,
    { options: { xsize: 30, ysize: 30 }, windowSize: 3 },
    (at) => santaDriver(at).move([1, 2]),
  ],
  ["gatherer", OccupancyGrid, gathererLabels, { options: WORLD }, (at) => gathererDriver(at).move("R")],
  ["battle", BattleLog, battleLabels, { autoPlay: false }, (at) => battleDriver(at).step()],
  ["botclean", BotCleanBoard, botcleanLabels, {}, (at) => botcleanDriver(at).move("RIGHT")],
  ["the team builder", TeamBuilder, teamBuilderLabels, { defaultValue: { teamA: ["Mage"] }, onWatch() {} }, () => {}],
])("%s has no word that is not a label", async (_, Board, labels, props, move) => {
  const { container } = render(<Board {...props} seed={3} labels={blanked(labels)} />);
  const atFirst = wordsIn(container);
  await move(container);
  expect([...atFirst, ...wordsIn(container)]).toEqual([]);
});
