import { createMatch, createRandom } from "gridplay/engines";
import { quoridor } from "gridplay/engines/quoridor";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createRunner } from "./runner.ts";
import { GameStore } from "./saved-game.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const options = { rules: "official", width: 5, height: 4, walls: 1 };
const bot = ({ actions, random }) => ({ action: random.choice(actions) });
const SEATINGS = [{}, { 2: bot }, { 1: bot }, { 1: bot, 2: bot }];
const STEPS_A_RUN = 30;

/** A page with `useMatch` and `useSavedGame`, wired as React wires them. */
function openPage(seats, seed) {
  const store = new GameStore("game");
  const config = () => ({ options, seats, seed, delayMs: 10, ...store.snapshot() });
  const runner = createRunner(quoridor, config());
  const close = runner.subscribe(() => {});
  function render() {
    const match = runner.snapshot();
    runner.update(quoridor, config(), (match.sideLine?.game ?? match).latest);
  }
  render();
  return { now: runner.snapshot, render, close };
}

const stored = () => JSON.parse(localStorage.getItem("game"))?.actions ?? [];
const startsWith = (whole, start) => start.every((move, index) => whole[index] === move);
const shownMoves = (match) => match.record(match.step).actions;

/** What the user knows: the moves of the game, those that were undone, and whether they are in a side line. */
function playOneRun(seed, tally) {
  const random = createRandom(seed);
  const seats = random.choice(SEATINGS);
  const fixedSeed = random.choice([undefined, 7]);
  const isPersons = (index) => !seats[(index % 2) + 1];
  localStorage.clear();
  let page = openPage(seats, fixedSeed);
  let [game, history, isAside] = [[], [], false];
  // A game that was opened with no move, in place of another. Undo takes it back whole while only bots have moved.
  let isSuccessor = false;
  const goesOnTo = (moves) => {
    game = moves;
    if (!startsWith(history, moves)) history = moves;
  };

  const steps = {
    move(match) {
      if (!match.isPerson(match.toAct)) return;
      const action = random.choice(quoridor.actions(match.state));
      isAside ||= match.step < game.length;
      match.play(action);
      if (!isAside) history = game = [...game, action];
    },
    wait(match) {
      match.resume();
      vi.advanceTimersByTime(10);
      const moves = shownMoves(page.now());
      if (isAside || moves.length <= game.length) return;
      expect(moves.slice(0, -1)).toEqual(game);
      goesOnTo(moves);
    },
    lookBack: (match) => match.seek(random.choice([...game.keys(), game.length])),
    sideLine(match) {
      match.openSideLine();
      isAside = true;
    },
    keepLine(match) {
      const line = match.record(match.latest).actions;
      const hasOwnMove = isAside && line.length > match.sideLine.from;
      match.keepLine();
      if (hasOwnMove) [game, history, isAside] = [line, match.record(match.length).actions, false];
    },
    undo(match) {
      const decision = game.findLastIndex((_, index) => isPersons(index));
      const isStuck =
        decision < 0 &&
        (game.length === 0 || (isPersons(game.length) && !match.engine.outcome(match.stateAt(game.length))));
      // Further back than its start lies the game before, which newGame checks.
      if (!isAside && (isStuck || (isSuccessor && decision < 0))) return;
      match.undo();
      if (!isAside) game = game.slice(0, decision < 0 ? -1 : decision);
    },
    redo(match) {
      match.redo();
      const moves = shownMoves(page.now());
      if (!isAside && moves.length > game.length) game = history.slice(0, moves.length);
    },
    backToGame(match) {
      if (!isAside && match.step === game.length) game = history;
      match.backToGame();
      isAside = false;
      expect(shownMoves(page.now())).toEqual(game);
    },
    newGame(match) {
      const old = game;
      match.restart();
      page.render();
      [game, history, isAside] = [[], [], false];
      if (!old.some((_, index) => isPersons(index)) || random.choice([true, false])) return;
      if (random.choice([true, false])) steps.reload();
      page.now().undo();
      [game, history] = [old, page.now().record(page.now().length).actions];
      tally.broughtBack++;
    },
    reload() {
      page.close();
      page = openPage(seats, fixedSeed);
      [history, isAside, isSuccessor] = [game, false, game.length === 0];
      expect(shownMoves(page.now())).toEqual(game);
    },
  };

  const names = [...Object.keys(steps), ...Array(4).fill("move"), ...Array(4).fill("wait")];
  const taken = [];
  for (let count = 0; count < STEPS_A_RUN; count++) {
    taken.push(random.choice(names));
    steps[taken.at(-1)](page.now());
    page.render();
    const found = `${stored()} ${!!page.now().sideLine}`;
    if (found !== `${game} ${isAside}`) expect(found, `seed ${seed}: ${taken}`).toBe(`${game} ${isAside}`);
    const record = JSON.parse(localStorage.getItem("game"));
    if (record && createMatch(quoridor, { record }).outcome) tally.finished++;
    if (isAside) tally.aside++;
  }
  page.close();
}

function playRuns(count) {
  const tally = { aside: 0, finished: 0, broughtBack: 0 };
  for (let seed = 0; seed < count; seed++) playOneRun(seed, tally);
  return tally;
}

test("what is stored is always the game, and no move goes that the user did not give up", () => {
  const { aside, broughtBack } = playRuns(150);
  expect(Math.min(aside, broughtBack)).toBeGreaterThan(10);
});

test("and so it is in 10,000 runs", { tags: "slow", timeout: 900_000 }, () => {
  expect(Math.min(...Object.values(playRuns(10_000)))).toBeGreaterThan(100);
});
