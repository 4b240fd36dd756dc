import { parseGame, parseMoves } from "gridplay/engines/quoridor";
import { expect, it } from "vitest";
import { assertSurvivesMutation } from "../../../../../../test/support/properties.ts";
import { quoridorKit } from "../kit.ts";

const MOVES = ["e2", "e8", "d3h", "h6v"];
const SPELLINGS = [
  "e2 e8 d3h h6v",
  "1. e2 e8 2. hd3 vh6",
  "1.e2 1...e8 2.d3h! 2... h6v?",
  "1) E2, E8; 2) HD3, H6V",
  "\ufeff1\te2\te8\r\n\r\n2\td3h\th6v\r\n",
  "e2,e8,hd3,vh6 1-0",
  "e2 e8 d3h h6v 1/2-1/2",
  "e2\ne8\nd3h\nh6v\n*",
  '["e2", "e8", "d3h", "h6v"]',
  '[Event "Club night"]\n\n1. e2 {the usual, e3 next} e8 2. d3h h6v # a slip',
  "```\nmove,first,second\n1,e2,e8\n2,d3h,h6v\n```",
];

it.each(SPELLINGS)("reads %j", (text) => {
  expect(parseMoves(text)).toEqual(MOVES);
});

it("reads a file from Notepad", () => {
  expect(parseMoves(Buffer.from("\ufeff1. e2 e8\r\n2. hd3 vh6", "utf16le"))).toEqual(MOVES);
});

it("tells the h column from a horizontal wall", () => {
  expect(parseMoves("f1 hh3 g1 h5h h1 vh1")).toEqual(["f1", "h3h", "g1", "h5h", "h1", "h1v"]);
});

it("reports an illegal move with its line, the list's own number and the reason", () => {
  const fault = {
    code: "illegal-action",
    line: 2,
    message: "Line 2: Move 2 (e7) is illegal. A wall blocks that step.",
  };
  expect(() => parseMoves("1. e2 e8\n2. he7 e7")).toThrow(expect.objectContaining(fault));
});

it.each([
  ["e2 e8 castle", /Move 3: "castle" is not a move/],
  ["1. e2 e8 2. e3 ... castle", /Move 2: "castle" is not a move/],
  ["1.e2 2.e8 3.e3 4.e5", /Move 4 \(e5\) is illegal/],
  ["d4 / / e4 e6 / 9 10 / 2\n17... e5 18. a1", /Line 2: Move 18 \(a1\) is illegal/],
  ["0 0 0\n0 1 0", /has no move/],
  ["e2 e8 he3v", /not a move/],
  ["e2 e8 1-0\ne2", /Line 2: "e2" comes after the result/],
  ["/ / e1 e1 / 9 9 / 1\ne2", /Line 1: The pawn "e1"/],
  ["e2 e8 e1 e9 ".repeat(25_001), /limit of 100,000/],
])("refuses bad text %#", (text, cause) => {
  expect(() => parseMoves(text)).toThrow(cause);
});

it("reads a game under the official rules, though the course rules fit too", () => {
  const { options, notes } = parseGame("1. e2 e8 2. g5h c4v");
  expect([options.rules, options.players, notes]).toEqual(["official", 2, undefined]);
});

const COURSE_GAME = "1. e2 e8 2. e3h d3h 3. e3 e7";

it("refuses a game that breaks them, and says how to ask for the course rules if those allow it", () => {
  expect(() => parseGame(COURSE_GAME)).toThrow(/^Line 1: Move 2 \(d3h\) is illegal\..* the line "Rules: course"/);
  expect(() => parseGame(COURSE_GAME, { rules: "official" })).toThrow(/Another wall[^.]*\.$/);
  expect(parseGame(COURSE_GAME, { rules: "course" }).actions).toHaveLength(6);
});

it.each(["Rules: course", "rules=COURSE", '[Rules "course"]', "Rules,course,", "Monday's game (course rules)"])(
  "the line %s asks for the course rules",
  (line) => {
    const { options, notes } = parseGame(`${line}\n${COURSE_GAME}`);
    expect([options.rules, notes]).toEqual(["course", undefined]);
  },
);

it("the file may give any option, among its titles", () => {
  const { options, notes } = parseGame("Players: Ann and Bo\nRules: course, Width: 5, Height: 7\nWalls: 3\nc2 c6");
  expect(options).toEqual({ rules: "course", width: 5, height: 7, players: 2, walls: 3 });
  expect(notes).toEqual(['Line 1: "Players: Ann and Bo" was taken for a heading, and left out.']);
  expect(parseGame("Players: 4\na3h c3h").options.players).toBe(4);
});

it("refuses rules that are unknown, or that differ from those asked for", () => {
  expect(() => parseGame("Rules: coarse\ne2")).toThrow(/rules.*"coarse"/);
  expect(() => parseGame("Rules: course\ne2", { rules: "official" })).toThrow(/^Line 1: .*"course", but "official"/);
});

it("takes a game for one of four only when a pawn leaves a side", () => {
  expect(parseGame("e2 b5 e8 h5").options).toMatchObject({ rules: "official", players: 4 });
  expect(() => parseGame("e2 b5 e8 h1")).toThrow("Move 4 (h1)");
  // Four players could have played this, but more likely a move is missing.
  expect(() => parseGame("e2 a3h e8")).toThrow("Move 3 (e8)");
});

it("says so when the rows seem to be counted from the other side", () => {
  expect(() => parseMoves("1. e8 e2")).toThrow(/The rows seem to be reversed: player 1 moves first, and starts on e1/);
  expect(() => parseMoves("1. e3h e2")).toThrow(/reversed/);
  expect(() => parseMoves("1. e5 e8")).toThrow(/cannot reach that square\.$/);
});

it("keeps to the options that it is given", () => {
  expect(() => parseMoves("e3h f3h", { rules: "official" })).toThrow(/Move 2 .* Another wall/);
  expect(parseMoves("g2 g12 vl12", { width: 13, height: 13 })).toEqual(["g2", "g12", "l12v"]);
});

it("starts from a position on the first line", () => {
  const position = "d4 / / e4 e6 / 9 10 / 2";
  expect(quoridorKit.readFile(`${position}\ne5`)).toMatchObject({
    defaultState: { walls: ["d4h"], turn: 2 },
    actions: ["e5"],
  });
});

it("takes no text as no moves, but an empty file as a mistake", () => {
  expect(parseMoves("")).toEqual([]);
  expect(() => quoridorKit.readFile("\n")).toThrow(/no moves/);
});

it("reads one typed move", () => {
  expect(quoridorKit.parseAction(" HD3 ")).toBe("d3h");
  expect(() => quoridorKit.parseAction("up")).toThrow(/not a move/);
});

it("survives damaged text", { tags: "slow" }, () => {
  assertSurvivesMutation(parseMoves, [...SPELLINGS, "d4 / / e4 e6 / 9 10 / 2\ne5"]);
});

it("a result may stand in brackets, or end a sentence", () => {
  expect([parseMoves("1. e2 e8 (1-0)"), parseMoves("1. e2 e8 0-1.")]).toEqual([
    ["e2", "e8"],
    ["e2", "e8"],
  ]);
});

it("a file is read under the options given beside it, and the rest is official", () => {
  expect(quoridorKit.readFile("c2 c4", { width: 5, height: 5 }).options).toMatchObject({ rules: "official", width: 5 });
  expect(quoridorKit.readFile(" / / e2 e8 / 9 9 / 1", { rules: "course" }).defaultState.rules).toBe("course");
});
