import { existsSync } from "node:fs";
import { createLink, playMatch } from "gridplay/engines";
import { board1, loadFromText, parseBoardFile, santa, santaBot } from "gridplay/engines/santa";
import { games } from "gridplay/games";
import { describe, expect, test } from "vitest";
import { gridplay, inEmptyFolder, read, write } from "../test-support/run.ts";

inEmptyFolder();

describe("play", () => {
  test("prints what the handout's Game prints, from a built-in board in any folder", async () => {
    const seats = { 1: santaBot("greedy"), 2: santaBot("random") };
    const { record, state } = await playMatch(santa, { options: parseBoardFile(board1), seed: 7, seats });
    const route = state.route.slice(1);
    const lines = [];
    const random = { choice: () => route.shift() };
    loadFromText(board1, { starts: record.options.starts, random, log: (line) => lines.push(line) }).play();
    const played = await gridplay("play santa board1.txt --seed 7");
    expect(played).toMatchObject({ code: 0, stdout: `${lines.join("\n")}\n`, stderr: "" });
  });

  test("a file wins over the built-in board of its name, and an option over the file", async () => {
    write("board1.txt", "4 5\nZoë Ali\n");
    expect((await gridplay("play santa board1.txt")).stdout).toMatch(/^Board of size 4x5\n.*Zoë/s);
    expect((await gridplay("play santa board1.txt -o xsize=6")).stdout).toMatch(/^Board of size 6x5/);
  });

  test("a name's colour code is printed as text", async () => {
    write("board.txt", "3 3\n\x1b[31mMia \x9b0mAli\n");
    const { stdout } = await gridplay("play santa board.txt --seed 1");
    expect(stdout).toContain("\\u001b[31mMia");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });

  test("a move list is official, unless an option or the file says otherwise", async () => {
    const moves = "1. e2 e8 2. e3h d3h 3. e3 e7";
    const play = (text, flags = "") =>
      gridplay(`play quoridor ${write("game.txt", text)} --seed 1 --bot easy --max-steps 8 ${flags}`);
    expect((await play(moves)).stderr).toMatch(/Move 2 \(d3h\) is illegal.*"Rules: course"/);
    for (const { json } of [
      await play(moves, "--json -o rules=course"),
      await play(`Rules: course\n${moves}`, "--json"),
    ]) {
      expect(json.record.options.rules).toBe("course");
    }
  });

  test("what it prints with --json can be replayed", async () => {
    const printed = (await gridplay("play santa --seed 1 --json")).stdout;
    write("out.json", printed);
    expect((await gridplay("replay out.json")).stdout).toBe(`${JSON.parse(printed).transcript.join("\n")}\n`);
  });

  test("with no seed, it tells the one that repeats the game", async () => {
    const { stdout, stderr } = await gridplay("play santa");
    expect((await gridplay(`play santa --seed ${/seed was (\d+)/.exec(stderr)[1]}`)).stdout).toBe(stdout);
  });

  test("a person is told why a move is refused, and tries again", async () => {
    const { code, json, stderr } = await gridplay("play quoridor --human 1,2 -o width=3 -o height=3 --json", {
      input: "hello\nb3\n?\nB2\r\nb1\n",
    });
    expect([code, json.outcome, json.record.actions]).toEqual([0, { winner: 2 }, ["b2", "b1"]]);
    expect(stderr).toMatch(/"hello".*A pawn is on that square.*Type one of these/s);
  });

  test("a person is told which student is to move, and Santa where he is", async () => {
    const line = 'play santa -o players=["Mia","Ali"] -o starts=[[2,2],[5,5]] --human students,santa';
    const { stderr } = await gridplay(line, { input: "2 3\n" });
    expect(stderr).toMatch(/Mia at \(2, 2\) with energy 16> 2 3\n.*Ali at \(5, 5\) with energy 100> /s);
  });

  test("a game that is left is saved, and goes on from its record", async () => {
    const left = await gridplay("play quoridor --human 1 --human 2 --record a.json", { input: "e2\nquit\ne8\n" });
    expect([left.code, JSON.parse(read("a.json")).actions]).toEqual([1, ["e2"]]);
    const { json } = await gridplay("play quoridor a.json --human 2 --bot beginner --json", { input: "e8\n" });
    expect(json).toMatchObject({ stopped: "quit", steps: 3 });
    expect(json.record.actions.slice(0, 2)).toEqual(["e2", "e8"]);
  });

  test("a move list is played first, and the step limit is reported", async () => {
    write("opening.txt", "1. e2 e8");
    const { code, stdout, stderr } = await gridplay("play quoridor opening.txt --bot beginner --max-steps 3 --why");
    expect(stdout).toMatch(/Player 1 moves to e2.*Player 2 moves to e8.*\n# .+\nPlayer 1 /s);
    expect([code, stderr]).toEqual([0, expect.stringContaining("Stopped at the limit of 3 moves.")]);
  });

  test("nothing is played for a file that would be overwritten unasked", async () => {
    write("a.json", "mine");
    expect(await gridplay("play santa --record a.json")).toMatchObject({ code: 2, stdout: "" });
    expect(read("a.json")).toBe("mine");
    await gridplay("play santa --record a.json --force");
    expect(JSON.parse(read("a.json")).game).toBe("santa");
  });

  test("a name cannot send commands to the terminal", async () => {
    const { stdout, stderr } = await gridplay('play santa --seed 1 -o players=["\\u001b[2JMia","Ali"]');
    expect(stdout + stderr).toContain("\\u001b[2JMia");
    expect(stdout + stderr).not.toContain("\x1b");
  });

  test("nor can it in a person's prompt", async () => {
    const line = 'play santa --seed 1 --human 1 -o players=["\\u001b[2JMia","Ali"]';
    const { stderr } = await gridplay(line, { input: "quit\n", isTTY: true });
    expect(stderr).toContain("\\u001b[2JMia at");
    expect(stderr).not.toContain("\x1b[2J");
  });

  test("a bot that is given no seat takes those that it can play", async () => {
    const { code, json } = await gridplay("play santa --seed 7 --bot evasive --json");
    expect([code, json]).toEqual([0, (await gridplay("play santa --seed 7 --bot santa=evasive --json")).json]);
  });
});

describe("replay", () => {
  test.each(games.map((kit) => kit.engine.id))("prints the game of %s that play printed", async (game) => {
    const played = await gridplay(`play ${game} --seed 2 --max-steps 12 --record a.json`);
    expect(played.stdout.split("\n").length).toBeGreaterThan(5);
    expect(await gridplay("replay a.json")).toMatchObject({ code: 0, stdout: played.stdout });
  });

  test("tells an end off the board, from which nobody plays on", async () => {
    const outcome = { winner: 1, reason: "resignation" };
    write("a.json", JSON.stringify({ format: 1, game: "quoridor", options: {}, actions: ["e2", "e8"], outcome }));
    expect((await gridplay("replay a.json")).stdout).toContain("ended off the board (resignation). Winner: Player 1.");
    expect((await gridplay("replay a.json --step 1 --json")).json.outcome).toBe(null);
    expect((await gridplay("play quoridor a.json --json")).json).toMatchObject({ steps: 2, outcome });
  });

  test("stops at a step, given as a flag or in a link", async () => {
    const { json } = await gridplay("play botclean --seed 2 --record a.json --json");
    const cut = await gridplay("replay a.json --step 4 --json");
    expect(cut.json.record.actions).toEqual(json.record.actions.slice(0, 4));
    expect((await gridplay(`replay ${createLink(json.record, { step: 4 })} --json`)).json).toEqual(cut.json);
  });

  test.each([
    ['{"format":2}', "newer-format"],
    ['{"format":1,"game":"quoridor","options":{},"actions":["e2","e2"]}', "illegal-action"],
    ['{"format":1,\n"game":}', "bad-record"],
  ])("prints and writes nothing of the bad record %j", async (text, code) => {
    const result = await gridplay(`replay ${write("a.json", text)} --record b.json --json`);
    expect(result).toMatchObject({
      code: 2,
      json: { error: { code } },
      stderr: expect.stringMatching(/^error: a\.json: /),
    });
    expect(existsSync("b.json")).toBe(false);
  });
});

test.each([
  ["", "Usage: gridplay"],
  ["plya santa", "Did you mean play?"],
  ["play chess", "The games are battle, botclean"],
  ["play santa board4.txt", "Cannot read board4.txt"],
  ["play santa --seed 1.5", "whole number"],
  ["play santa --human elves", "Its seats are"],
  ["play santa --bot santa=rudolph", "Its bots are"],
  ["play santa --bot santa=tracker", "Its bots are random, evasive."],
  ["judge santa --opponent tracker -- sh", "cannot play seat 2 (Santa)"],
  ["play santa -o xsize", "name=value"],
  ["play santa -o stations=[1", "not valid JSON"],
  ["play santa --why --human 1", "secrets"],
  ["play santa --record a --html a", "written twice"],
  ["play santa --record .", "Cannot write .: it is not a file"],
  ["play battle --human 1", "no seats"],
  ["judge santa", "missing required argument"],
  ["judge santa --timeout 0 -- sh", "seconds"],
  ["judge santa --each *.py -- sh {}", "No file matches"],
  ["judge santa --each *.py -- sh", "needs {}"],
  ["check chess a.py", "gatherer"],
  ["check santa a.py", "Cannot read a.py"],
  ["check santa --each a.py b.py", "in quotes"],
])("`gridplay %s` ends with code 2 and says why", async (line, message) => {
  expect(await gridplay(line)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each(["", "play", "replay", "judge", "check"])("`gridplay %s --help` has examples", async (command) => {
  const stdout = expect.stringContaining(`Examples:\n  gridplay ${command}`);
  expect(await gridplay(`${command} --help`)).toMatchObject({ code: 0, stdout });
});
