import { expect, test } from "vitest";
import { Findings } from "./findings.ts";

const passed = { verdict: { status: "passed" }, buildsOn: [] };
const failed = (buildsOn = [], error?, line?) => ({
  verdict: { status: "failed", fault: { rule: "A rule.", source: line && { file: "a.py", line } } },
  buildsOn,
  error,
});
const untried = (...buildsOn) => ({ verdict: { status: "not checked" }, buildsOn });
const unwritten = (detail) => ({ verdict: { status: "not attempted", detail, fault: {} }, buildsOn: [] });

async function verdictsOf(outcomes) {
  const tried = [];
  const findings = new Findings(async (id) => {
    tried.push(id);
    return outcomes[id] && { ...outcomes[id], verdict: { id, ...outcomes[id].verdict } };
  });
  const verdicts = [];
  for (const id of Object.keys(outcomes)) verdicts.push(await findings.verdictOn(id));
  expect(tried).toEqual([...new Set(tried)]);
  return verdicts;
}

test.each([
  ["a chain is under its first rule", { a: failed(), b: failed(["a"]), c: failed(["b"]) }, "a a a"],
  ["a rule may follow a later one", { a: failed(["b"]), b: failed() }, "b b"],
  ["a rule that has passed, or is off, explains nothing", { a: passed, b: failed(["a", "off"]) }, "a b"],
  ["the likeliest rule wins", { a: failed(), b: failed(), c: failed(["b", "a"]) }, "a b b"],
  ["rules that build on each other are one finding", { a: failed(["b"]), b: failed(["a"]) }, "b b"],
  ["a rule that was not tried heads nothing", { a: untried("c"), b: failed(["a"]), c: failed() }, "c b c"],
  ["a function is missed once", { a: unwritten("f"), b: unwritten("g"), c: unwritten("f") }, "a b a"],
  [
    "a kind of error at one line is one mistake, whatever else has failed",
    {
      a: failed(),
      b: failed([], "raised KeyError: 1", 4),
      c: failed(["a"], "raised KeyError: 2", 4),
      d: failed([], "raised KeyError: 1", 5),
    },
    "a b b d",
  ],
])("%s", async (_, outcomes, leads) => {
  expect((await verdictsOf(outcomes)).map(({ id, follows }) => follows ?? id).join(" ")).toBe(leads);
});

test("the very same error is told once", async () => {
  const [, second] = await verdictsOf({ a: failed([], "raised X", 4), b: failed([], "raised X", 4) });
  expect(second).toEqual({
    id: "b",
    status: "not checked",
    follows: "a",
    detail: "It stops at the same error as this rule: A rule.",
  });
});
