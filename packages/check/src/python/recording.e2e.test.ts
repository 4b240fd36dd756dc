import { embeddedPython } from "gridplay/node";
import { expect, test } from "vitest";
import { Solution } from "./solution.ts";

const python = embeddedPython();

async function run(text, cell, options) {
  const solution = new Solution({ python, files: { "main.py": text }, main: "main.py", timeoutMs: 5000 });
  const [result] = await solution.run([cell], options).finally(() => solution.stop());
  return result;
}

/** Counts a call's events and then records its end, as the page does. */
async function record(text, source, most = 1000) {
  const traced = await run(text, { source, traced: true }, { timeoutMs: 1 });
  const plan = { skip: Math.max(0, traced.events - 2 * most), until: traced.slow ? traced.events : undefined, most };
  const result = await run(text, { source, record: plan });
  const { moments, calls, values } = result.recording;
  function read(id) {
    if (typeof values[id] === "string") return values[id];
    const [type, , items, keys] = values[id];
    return `${type}(${items.map((item, at) => (keys ? `${read(keys[at])}=` : "") + read(item)).join(" ")})`;
  }
  const told = moments.map(({ kind, call, line, value, error }) =>
    [calls[call].name, line, kind, error ?? (value === undefined ? "" : read(value))].filter(Boolean).join(" "),
  );
  const variablesAt = (at) => Object.fromEntries(moments.at(at).variables.map(([name, id]) => [name, read(id)]));
  return { traced, result, told, variablesAt, ...result.recording };
}

test("a call is recorded line by line, into helpers, with the variables before each line", async () => {
  const text = `LIMIT = 2
def double(n):
    return 2 * n
def total():
    rows = [[0], [0]]
    n = 0
    while n < LIMIT:
        rows[n][0] = double(n + 1)
        n += 1
    return rows
`;
  const { told, variablesAt, calls, isCut } = await record(text, "total()");
  const round = (value) => [
    "total 7 line",
    "total 8 line",
    "double 2 call",
    "double 3 line",
    `double 3 return ${value}`,
    "total 9 line",
  ];
  expect(told).toEqual([
    ...["total 4 call", "total 5 line", "total 6 line", ...round(2), ...round(4)],
    ...["total 7 line", "total 10 line", "total 10 return list(list(2) list(4))"],
  ]);
  expect(variablesAt(4)).toEqual({ rows: "list(list(0) list(0))", n: "0", LIMIT: "2" });
  expect(variablesAt(8).rows).toBe("list(list(2) list(0))");
  expect(calls[1]).toMatchObject({ name: "double", parameters: ["n"], caller: 0, line: 8 });
  expect(isCut).toBe(false);
});

test("an exception is followed out of each function, and a generator yields", async () => {
  const text = `def cells():
    yield 5
def inner(row):
    return row[3]
def outer():
    for cell in cells():
        pass
    inner([cell])
`;
  const { told, traced } = await record(text, "outer()");
  expect(told).toContain("cells 2 yield 5");
  expect(told.filter((each) => each.includes("raise"))).toEqual([
    "inner 4 raise IndexError",
    "outer 8 raise IndexError",
  ]);
  expect(told.at(-1)).toBe("outer 8 raise IndexError");
  expect(traced.way.map((stop) => `${stop.function} ${stop.line}`)).toEqual(["outer 8", "inner 4"]);
});

test("looking at values runs none of the student's code, and uses up no iterator", async () => {
  const text = `import enum
seen = []
def spy(name):
    def method(*given):
        seen.append(name)
        raise ValueError(name)
    return method
NAMES = "__repr__ __str__ __iter__ __len__ __getitem__ __getattr__ __eq__ __hash__ __bool__ items keys".split()
SPIES = {name: spy(name) for name in NAMES}
Meta = type("Meta", (type,), {"__hash__": spy("meta"), "__name__": property(spy("name"))})
Thing = Meta("Thing", (), dict(SPIES, size=property(spy("size")), __class__=property(spy("class"))))
Row, Table, Word = (type(name, (base,), SPIES) for name, base in [("Row", list), ("Table", dict), ("Word", str)])
class Slim:
    __slots__ = ("x", "y")
Side = enum.Enum("Side", "LEFT")
def call():
    thing, row, table, word, slim = Thing(), Row([1]), Table(a=2), Word("hi"), Slim()
    thing.me, thing.row, slim.x = thing, row, 10**5000
    numbers, side, loop = (n for n in [7]), Side.LEFT, []
    loop.append(loop)
    return seen, list(numbers)
`;
  const { result, variablesAt } = await record(text, "call()");
  expect(result.value).toBe("([], [7])");
  expect(variablesAt(-1)).toMatchObject({
    thing: "Thing(me=Thing(…) row=list(1))",
    table: "dict('a'=2)",
    word: "'hi'",
    slim: "Slim(x=<a huge number>)",
    numbers: "<generator>",
    side: "Side.LEFT",
    loop: expect.stringContaining("list(…)"),
  });
});

test("a long run keeps its end, with the callers that began before it", async () => {
  const text =
    "def count():\n    for n in range(50000):\n        last = n\n    return last\ndef call():\n    return count()\n";
  const { told, isCut, moments, calls, result } = await record(text, "call()", 50);
  expect({ isCut, length: told.length, value: result.value }).toEqual({ isCut: true, length: 50, value: "49999" });
  expect(told.at(-1)).toBe("call 6 return 49999");
  expect(calls[calls[moments[0].call].caller].name).toBe("call");
});

test.each([
  ["loop", "def call():\n    n = 0\n    while True:\n        n += 1\n", "too many steps"],
  ["recursion", "def call(n=0):\n    return call(n + 1)\n", "RecursionError"],
])("an endless %s is recorded up to where it was stopped", async (_, text, error) => {
  const { result, moments, variablesAt } = await record(text, "call()", 50);
  expect(result.error).toContain(error);
  expect(moments).toHaveLength(50);
  expect(Number(variablesAt(0).n)).toBeGreaterThan(100);
});
