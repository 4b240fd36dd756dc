import { expect, test } from "vitest";
import { momentPast } from "./moments.ts";
import { changesAmong, partsOf, textOf } from "./values.ts";

/** Writes values down as the recorder does. An array is a list, a Set a set, and a plain object one of the class Game. */
function recorded(...given) {
  const values = [];
  function enter(entry) {
    const known = values.findIndex((each) => JSON.stringify(each) === JSON.stringify(entry));
    return known < 0 ? values.push(entry) - 1 : known;
  }
  function add(value) {
    if (typeof value !== "object") return enter(`${value}`);
    if (Symbol.iterator in value)
      return enter([Array.isArray(value) ? "list" : "set", [...value].length, [...value].map(add)]);
    return enter(["Game", Object.keys(value).length, Object.values(value).map(add), Object.keys(value).map(add)]);
  }
  return [values, ...given.map(add)];
}

test.each([
  [{ rows: [[0, 0]], turn: 1 }, { rows: [[0, 7]], turn: 2 }, ["self.rows[0][1] 7", "self.turn 2"]],
  [{ seen: [1] }, { seen: [1, 2] }, ["self.seen[1] 2"]],
  [{ queue: [1, 2] }, { queue: [2] }, ["self.queue [2]"]],
  [{ cells: new Set() }, { cells: new Set([4]) }, ["self.cells {4}"]],
  [{ turn: 1 }, { turn: 1 }, []],
])("from %j to %j, the smallest parts that differ are named", (old, now, expected) => {
  const [values, before, after] = recorded(old, now);
  const changes = changesAmong(values, [{ label: "self", id: before }], [{ label: "self", id: after }]);
  expect(changes.map((change) => `${change.path} ${textOf(values, change.after)}`)).toEqual(expected);
});

test("an object whose class has a name like a set's keeps its attributes' names", () => {
  expect(partsOf(["dx", "3", ["Offset", 1, [1], [0]]], 2)).toEqual([{ label: "dx", id: 1 }]);
});

test("a long value is cut between its parts", () => {
  const [values, id] = recorded({ cells: [100, 200, 300, 400], turn: 1 });
  expect(textOf(values, id, 14)).toBe("Game(cells=[100, 200, …], …)");
});

test("Step over stays in a call, and Step out goes to its end and then to its caller", () => {
  const moments = [
    "0 line 1",
    "1 call 8",
    "1 line 9",
    "1 line 10",
    "1 return 10",
    "2 call 8",
    "2 return 9",
    "0 line 2",
    "0 return 2",
  ]
    .map((text) => text.split(" "))
    .map(([call, kind, line]) => ({ call: Number(call), kind, line: Number(line) }));
  const from = (starts, isLeaving) => starts.map((at) => momentPast({ moments }, at, isLeaving));
  expect(from([0, 2, 4, 7], false)).toEqual([7, 3, 5, 8]);
  expect(from([0, 1, 4, 6], true)).toEqual([8, 4, 5, 7]);
});
