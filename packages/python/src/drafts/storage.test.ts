import { createRandom } from "gridplay/engines";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Drafts, MOST_KEPT } from "./storage.ts";

const STARTER = "pass";

/** A browser's storage, with room for so many characters. */
function storageOf(room = Number.POSITIVE_INFINITY) {
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    removeItem: (name) => delete storage[name],
    setItem(name, text) {
      if (Object.values({ ...storage, [name]: text }).join("").length > room) throw new Error("No room");
      storage[name] = text;
    },
  });
  return storage;
}

/** A tab, with a session of its own. */
function openTab(key = "quoridor", session = storageOf()) {
  let drafts;
  function within(act) {
    vi.stubGlobal("sessionStorage", session);
    return act();
  }
  const change = (how) => (text) => {
    tab.text = text;
    return within(() => drafts[how]({ "q.py": text }));
  };
  const tab = {
    text: "",
    reload() {
      drafts = new Drafts(key, "q.py");
      tab.text = within(() => drafts.open())?.["q.py"] ?? STARTER;
    },
    type: change("edit"),
    replace: change("replace"),
    versions: () => drafts.list().map(({ files }) => files["q.py"]),
    drafts: () => drafts.list().flatMap(({ files, isPause }) => (isPause ? [] : files["q.py"])),
  };
  tab.reload();
  return tab;
}

const wait = (ms = 2000) => vi.advanceTimersByTime(ms);

/** Types a text after the tab's own, a key at a time. */
function typeOn(tab, text) {
  for (const letter of text) {
    wait(100);
    tab.type(tab.text + letter);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", storageOf());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["a reload", (tab) => tab.reload(), "mine = 1"],
  ["Start over", (tab) => tab.replace(STARTER), STARTER],
  ["a drop", (tab) => tab.replace("dropped = 1"), "dropped = 1"],
])("a second tab's code outlasts typing in the first, and then %s", (_, act, shown) => {
  const first = openTab();
  first.type("mine = 1");
  const second = openTab();
  typeOn(first, "23");
  act(second);
  expect(second.text).toBe(shown);
  expect(second.drafts()).toEqual(expect.arrayContaining(["mine = 1", "mine = 123"]));
});

test("switching between two of three drafts leaves three", () => {
  const tab = openTab();
  for (const text of ["a = 1", "b = 2", "c = 3"]) tab.replace(text);
  for (let turn = 0; turn < 3 * MOST_KEPT; turn++) {
    wait();
    tab.replace(turn % 2 ? "c = 3" : "b = 2");
  }
  expect([tab.versions(), Object.keys(localStorage).length]).toEqual([["c = 3", "b = 2", "a = 1"], 3]);
});

test("a key over the whole text leaves that text as a draft, however soon it comes", () => {
  const tab = openTab();
  typeOn(tab, "\nwork = 1");
  tab.type("x");
  tab.reload();
  expect([tab.text, tab.drafts().sort()]).toEqual(["x", ["pass\nwork = 1", "x"]]);
});

test("a run of keys is one version, and hours of pauses push out neither a draft nor lines that were deleted", () => {
  const tab = openTab();
  tab.replace("another = 'way'");
  tab.replace("#");
  typeOn(tab, "\nidea = 'worth keeping'");
  expect(tab.versions()).toHaveLength(3);
  wait();
  while (tab.text !== "#") tab.type(tab.text.slice(0, -1));
  for (let line = 0; line < 3 * MOST_KEPT; line++) {
    wait();
    tab.type(`${tab.text}\nx${line} = 1`);
  }
  expect(tab.drafts()).toEqual([tab.text, "#", "another = 'way'"]);
  expect(tab.versions()).toContain("#\nidea = 'worth keeping'");
  expect(tab.versions()).toHaveLength(3 + MOST_KEPT);
});

test("past the limit, a draft that later ones repeat goes before an older one that is like no other", () => {
  const tab = openTab();
  tab.replace("another = 'way'");
  for (let count = 1; count < 2 * MOST_KEPT; count++) {
    wait();
    tab.replace(Array.from({ length: count }, (_, line) => `x${line} = 1`).join("\n"));
  }
  expect([tab.drafts().length, tab.drafts().at(-1)]).toEqual([MOST_KEPT, "another = 'way'"]);
});

test("in a full browser pauses give way and drafts do not, and what has no room is reported", () => {
  vi.stubGlobal("localStorage", storageOf(5000));
  const tab = openTab();
  tab.replace("a".repeat(1000));
  tab.replace("b".repeat(1000));
  for (let key = 0; key < 10; key++) {
    wait();
    expect(tab.type(`${tab.text}c`)).toBe(true);
  }
  const typed = tab.text;
  expect(tab.replace("d".repeat(3000))).toBe(false);
  expect(tab.drafts().sort()).toEqual(["a".repeat(1000), "b".repeat(1000), typed]);
});

test("two sites of one game have their own drafts", () => {
  const session = storageOf();
  openTab("quoridor at /week/", session).type("homework = 1");
  const exam = openTab("quoridor at /week/exam/", session);
  expect([exam.text, exam.versions()]).toEqual([STARTER, []]);
  exam.type("exam = 1");
  expect(openTab("quoridor at /week/").versions()).toEqual(["homework = 1"]);
});

// As 1.0.0 wrote them.
const RELEASED = {
  k3j9x0a1b2: '{"id":"k3j9x0a1b2","savedAt":1700000000000,"files":{"q.py":"older = \'é\'","helper.py":"h = 1"}}',
  p0o9i8u7y6: '{"id":"p0o9i8u7y6","savedAt":1700000060000,"files":{"q.py":"newer = 2"}}',
};
function storeAsReleased() {
  for (const [id, text] of Object.entries(RELEASED)) localStorage.setItem(`gridplay-python:quoridor @${id}`, text);
}

test.each(["quoridor", "quoridor at /homework/"])("the drafts of 1.0.0 open whole under the key %s", (key) => {
  storeAsReleased();
  const session = storageOf();
  session.setItem("gridplay-python:quoridor", RELEASED.k3j9x0a1b2);
  expect(openTab(key, session).text).toBe("older = 'é'");
  const tab = openTab(key);
  expect(tab.text).toBe("newer = 2");
  tab.type("x");
  expect(new Drafts(key, "q.py").list().map(({ files }) => files)).toEqual([
    { "q.py": "x" },
    { "q.py": "newer = 2" },
    { "q.py": "older = 'é'", "helper.py": "h = 1" },
  ]);
});

test("once one site has gone on from the drafts of 1.0.0, another lists them and opens with its starter", () => {
  storeAsReleased();
  typeOn(openTab("quoridor at /homework/"), "3");
  const exam = openTab("quoridor at /exam/");
  expect([exam.text, exam.versions()]).toEqual([STARTER, ["newer = 2", "older = 'é'"]]);
});

test("in seeded use of two tabs, a reload keeps the code, and no version that stood for a second is lost", {
  tags: "slow",
}, () => {
  for (let seed = 1; seed <= 200; seed++) {
    vi.stubGlobal("localStorage", storageOf());
    const random = createRandom(seed);
    const tabs = [openTab(), openTab()];
    const since = [Date.now(), Date.now()];
    const [stood, seen] = [new Set(), new Set()];
    // So few names that the tabs often arrive at the same text.
    const word = () => random.choice(["a", "b", "\nc = 1"]);
    const acts = {
      type: (tab) => tab.type(tab.text + word()),
      typeMore: (tab) => tab.type(tab.text + word()),
      erase: (tab) => tab.text && tab.type(tab.text.slice(0, -1)),
      typeOverAll: (tab) => tab.type(word()),
      drop: (tab) => tab.replace(`dropped${word()}`),
      startOver: (tab) => tab.replace(STARTER),
      openDraft: (tab) => tab.replace(random.choice([STARTER, ...tab.versions()])),
      reload(tab) {
        const before = tab.text;
        tab.reload();
        if (before !== STARTER) expect(tab.text, `seed ${seed}`).toBe(before);
      },
      closeAndOpen(tab) {
        tabs[tabs.indexOf(tab)] = openTab();
      },
    };
    for (let step = 0; step < 100 && seen.size < MOST_KEPT; step++) {
      wait(random.choice([0, 50, 400, 999, 1000, 5000]));
      for (const [at, { text }] of tabs.entries()) if (Date.now() - since[at] >= 1000) stood.add(text);
      const at = random.choice([0, 1]);
      const before = tabs[at].text;
      random.choice(Object.values(acts))(tabs[at]);
      if (tabs[at].text !== before) since[at] = Date.now();
      seen.add(tabs[at].text);
      const kept = new Set([STARTER, ...tabs[0].versions()]);
      const lost = [...stood].filter((text) => !kept.has(text));
      expect(lost, `seed ${seed}, step ${step}`).toEqual([]);
    }
    expect(stood.size).toBeGreaterThan(5);
  }
});
