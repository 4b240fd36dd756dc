import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createLink, createMatch, parseLink, replay } from "gridplay/engines";
import { santa } from "gridplay/engines/santa";
import { games } from "gridplay/games";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { replayPage } from "#pages";
import { bundleElement } from "../../scripts/bundle-element.mjs";
import { launchChromium } from "../support/chromium.mjs";
import { focusRightAfter } from "../support/focus.mjs";

const folder = mkdtempSync(join(tmpdir(), "gridplay-element-"));
const recordOf = (game) => JSON.parse(readFileSync(new URL(`../records/${game}.json`, import.meta.url), "utf8"));
const attribute = (value) => `'${JSON.stringify(value).replaceAll("'", "&#39;")}'`;
const SCRIPT = '<script src="gridplay.js"></script>';
const LISTENER = `<script>
  heard = [];
  for (const name of ["ready", "action", "change", "step", "end", "error"]) {
    document.addEventListener("gridplay-" + name, (event) => heard.push([name, event.detail]));
  }
</script>`;

let browser;
let errors = [];
beforeAll(async () => {
  await bundleElement({ folder });
  await bundleElement({ folder: join(folder, "react"), renderer: "react" });
  browser = await launchChromium();
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = errors;
  errors = [];
  expect(seen).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function visit(url) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  return page;
}

let files = 0;
function fileUrl(html) {
  const path = join(folder, `page-${files++}.html`);
  writeFileSync(path, html);
  return pathToFileURL(path).href;
}

const pageOf = (body, script = SCRIPT) => `<!doctype html><meta charset="utf-8">${LISTENER}${body}${script}`;
const open = (body, script) => visit(fileUrl(pageOf(body, script)));
const read = (page, name) => page.locator("gridplay-board").evaluate((board, name) => board[name], name);
const assign = (page, values) =>
  page.locator("gridplay-board").evaluate((board, values) => void Object.assign(board, values), values);
const heard = (page, name) =>
  page.evaluate((name) => heard.flatMap(([kind, detail]) => (kind === name ? [detail] : [])), name);
const until = (look) => expect.poll(look, { timeout: 30_000 });
const atStep = (page, step) => page.getByText(new RegExp(`^Step ${step} of`)).waitFor();

async function clickSquare(page, square) {
  await page.waitForSelector('[data-can-act="true"]');
  await page.locator(`[role=gridcell][data-square="${square}"]`).click();
}

describe("from a file: URL", () => {
  test("two people play a whole game, and the page hears each action and the end", async () => {
    const page = await open(`<gridplay-board game="quoridor" options='{"width":3,"height":3}'></gridplay-board>`);
    for (const square of ["b2", "a3", "b3"]) await clickSquare(page, square);
    await until(() => heard(page, "end")).toEqual([{ winner: 1 }]);
    expect(await heard(page, "action")).toEqual([
      { action: "b2", seat: 1 },
      { action: "a3", seat: 2 },
      { action: "b3", seat: 1 },
    ]);
    expect((await heard(page, "change")).at(-1).record).toEqual(await read(page, "record"));
  });

  test("a fence is placed by keyboard, and a bot named in the attribute answers", async () => {
    const page = await open('<gridplay-board game="quoridor" bots="2:beginner" delay="0"></gridplay-board>');
    await page.locator('[role=gridcell][tabindex="0"]').focus();
    for (const key of ["ArrowDown", "h", "Enter"]) await page.keyboard.press(key);
    await atStep(page, 2);
    expect((await read(page, "record")).actions[0]).toBe("e2h");
  });

  test("the cursor has followed the robot before the next key can come", async () => {
    const page = await open('<gridplay-board game="botclean" seed="7"></gridplay-board>');
    await page.waitForSelector('[data-can-act="true"]');
    const cursor = page.locator('[role=gridcell][tabindex="0"]');
    const [row, col] = (await read(page, "state")).bot;
    const [key, to] = row === 0 ? ["s", 1] : ["w", row - 1];
    expect(await focusRightAfter(cursor, { key, attribute: "data-square" })).toBe(`${to} ${col}`);
  });

  test("a key that comes with the new dirt does not overtake one that was waiting for it", async () => {
    const options = attribute({ row: 2, col: 2, dirt: [[2, 3]] });
    const page = await open(`<gridplay-board game="botclean" seed="7" options=${options}></gridplay-board>`);
    await clickSquare(page, "2 3");
    await atStep(page, 1);
    await page.locator("[data-can-act]").evaluate(async (root) => {
      const press = (key) =>
        root.querySelector("[role=gridcell]").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      const turnChanges = () =>
        new Promise((resolve) => new MutationObserver(resolve).observe(root, { attributeFilter: ["data-can-act"] }));
      for (const key of ["c", "w"]) {
        press(key);
        await turnChanges();
      }
      press("a");
    });
    const moves = async () => (await heard(page, "action")).flatMap(({ action, seat }) => (seat === 1 ? action : []));
    await until(moves).toEqual(["RIGHT", "CLEAN", "UP", "LEFT"]);
  });

  test.each(games.map((kit) => [kit.engine.id, kit]))(
    "bots and chance play %s from its seed",
    async (id, { engine }) => {
      const page = await open(`<gridplay-board game="${id}" seed="7" bots="all" delay="0" autoplay></gridplay-board>`);
      await until(() => read(page, "step")).toBeGreaterThan(1);
      const [record, state] = await page.locator("gridplay-board").evaluate((board) => [board.record, board.state]);
      expect(record.options).toEqual(createMatch(engine, { seed: 7 }).record().options);
      expect(replay(engine, record)).toEqual(state);
    },
  );

  test.each(games.map(({ engine }) => engine.id))("a replay of %s is drawn by Preact as by React", async (id) => {
    const record = recordOf(id);
    const body = `<gridplay-board step="0" record=${attribute(record)}></gridplay-board>`;
    const pages = [await open(body), await open(body, '<script src="react/gridplay.js"></script>')];
    const markup = (page) =>
      page.locator("gridplay-board").evaluate((board) =>
        [...board.shadowRoot.querySelectorAll("*")].map((node) => {
          // Generated ids differ, and React mirrors a field's value in an attribute.
          const names = node
            .getAttributeNames()
            .filter((name) => !/^(id|value|aria-(active|described|labelled).*)$/.test(name));
          const pairs = names.map(
            (name) => `${name}=${name === "style" ? node.style.cssText : node.getAttribute(name)}`,
          );
          const text = node.children.length === 0 ? node.textContent : "";
          return `${node.localName} ${pairs.filter((pair) => !/^(style|class)=$/.test(pair)).sort()} ${node.value ?? ""} ${text}`;
        }),
      );
    for (const step of [0, 1, 2, 5, record.actions.length, 3]) {
      for (const page of pages) {
        await assign(page, { step });
        await atStep(page, step);
      }
      await until(async () => {
        const [preact, react] = await Promise.all(pages.map(markup));
        return [preact.filter((line, at) => line !== react[at]), react.filter((line, at) => line !== preact[at])];
      }).toEqual([[], []]);
    }
  });

  test("a position or a state is a diagram, with nothing to press, and follows its attributes", async () => {
    const page = await open(
      `<gridplay-board position="d4f4 / / e3 e7 / 9 9 / 1" options='{"rules":"official"}'></gridplay-board>`,
    );
    await page.getByRole("img", { name: /Player 1 is on e3.*Walls: d4h; f4h/ }).waitFor();
    expect((await page.getByRole("img").boundingBox()).width).toBeGreaterThan(400);
    expect(await page.locator("button, [tabindex]").count()).toBe(0);
    await assign(page, { position: null, options: null, game: "gatherer", state: "[[0, 4], [3, 0]]" });
    await page.getByRole("img", { name: /Rows from the top: 0 4; 3 0/ }).waitFor();
    await assign(page, { game: "santa" });
    await page.getByRole("alert").waitFor();
    expect(await heard(page, "error")).toHaveLength(1);
  });

  test("every game's state is a diagram", async () => {
    const boards = games.map(
      ({ engine }) =>
        `<gridplay-board game="${engine.id}" state=${attribute(replay(engine, recordOf(engine.id)))}></gridplay-board>`,
    );
    const page = await open(boards.join(""));
    await until(() => page.getByRole("img").count()).toBe(games.length);
  });

  test("a world waits for the user to steer, or to start a bot that suits it", async () => {
    const options = {
      obstacles: [".#.", "..."],
      gatherers: [{ x: 0, y: 0 }],
      generators: [],
      resources: [{ x: 2, y: 0 }],
    };
    const page = await open(
      `<gridplay-board game="gatherer" delay="0" options=${attribute(options)}></gridplay-board>`,
    );
    await page.getByRole("grid").press("s");
    await page.getByText("Step 1 of 1").waitFor();
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await until(() => heard(page, "end")).toHaveLength(1);
    expect((await read(page, "record")).actions).toEqual(["D", "R", "R", "U"]);
    expect(await heard(page, "action")).toEqual([{ action: "D", seat: 1 }]);
  });

  test("a replay takes no move, and an unfinished one stops where its record does", async () => {
    const battle = recordOf("battle");
    const short = { ...battle, actions: battle.actions.slice(0, 3) };
    const page = await open(`<gridplay-board step="0" delay="0" autoplay record=${attribute(short)}></gridplay-board>`);
    await atStep(page, 3);
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    expect(await read(page, "record")).toEqual(short);

    await assign(page, { autoplay: false, record: recordOf("quoridor") });
    await page.locator('[role=gridcell][data-square="e2"]').click();
    expect(await read(page, "step")).toBe(0);
    await assign(page, { playable: true });
    await clickSquare(page, "e2");
    expect(await read(page, "record")).toEqual(recordOf("quoridor"));
    await page.getByRole("button", { name: "Keep this line" }).click();
    await until(async () => (await read(page, "record")).actions).toEqual(["e2"]);
  });

  test("Santa stays hidden from the students, but not in the replay of a finished game", async () => {
    const page = await open('<gridplay-board game="santa" seed="1"></gridplay-board>');
    await page.waitForSelector('[data-can-act="true"]');
    expect(await page.locator("[data-route]").count()).toBe(0);
    await assign(page, { record: recordOf("santa"), step: 6 });
    await atStep(page, 6);
    expect(await page.locator("[data-route]").getAttribute("data-route")).toBe("1,2 2,2 3,2");
  });

  test("a link opens at its step, in the attribute and in the page's address", async () => {
    const record = recordOf("quoridor");
    const page = await open(
      `<gridplay-board follow-link record="${createLink(record, { step: 9 })}"></gridplay-board>`,
    );
    await atStep(page, 9);
    await page.getByRole("button", { name: "Step forward" }).click();
    await atStep(page, 10);
    const link = await page.locator("gridplay-board").evaluate((board) => board.createLink());
    expect(parseLink(link)).toEqual({ record, step: 10 });
    await atStep(await visit(link), 10);
    await page.evaluate((hash) => location.assign(hash), createLink(recordOf("santa"), { step: 4 }));
    await page.getByText("Step 4 of 12").waitFor();
  });

  test("a page for links tells a visitor who brings none, and opens one that comes later", async () => {
    const page = await open("<gridplay-board follow-link></gridplay-board>");
    await page.getByText("its address has no link").waitFor();
    await page.evaluate((hash) => location.assign(hash), createLink(recordOf("santa"), { step: 4 }));
    await atStep(page, 4);
    expect(await page.getByText("its address has no link").count()).toBe(0);
  });

  test("a game survives being moved, and rests while it is out of the page", async () => {
    const page = await open(
      '<p></p><gridplay-board game="botclean" seed="1" bots="all" delay="5" autoplay></gridplay-board>',
    );
    await until(() => read(page, "step")).toBeGreaterThan(2);
    const [before, moved, resting, state] = await page.evaluate(async () => {
      const board = document.querySelector("gridplay-board");
      // As long as it takes a second board, at the same pace, to play ten steps.
      async function wait() {
        const witness = Object.assign(board.cloneNode(), { autoplay: true });
        await new Promise((resolve) => {
          witness.addEventListener("gridplay-step", ({ detail }) => detail.step >= 10 && resolve());
          document.body.append(witness);
        });
        witness.remove();
      }
      const before = board.step;
      document.querySelector("p").append(board);
      await Promise.resolve();
      const moved = board.step;
      board.remove();
      await wait();
      const resting = board.step;
      board.autoplay = false;
      document.body.append(board);
      await wait();
      return [before, moved, resting, board.state];
    });
    expect([moved, resting]).toEqual([before, before]);
    await atStep(page, before);
    expect(state.moves).toBeGreaterThan(1);
  });

  test("the script may load twice, after properties were set, and a record handed back restarts nothing", async () => {
    const setUp = `<script>
      const board = document.querySelector("gridplay-board");
      Object.assign(board, { game: "quoridor", delay: 0, bots: { 2: () => ({ action: "d9" }) } });
      board.addEventListener("gridplay-change", (event) => { board.record = event.detail.record; });
    </script>`;
    const page = await open(`<gridplay-board></gridplay-board>${setUp}`, SCRIPT + SCRIPT);
    await clickSquare(page, "e2");
    await atStep(page, 2);
    await clickSquare(page, "e3");
    expect((await read(page, "record")).actions).toEqual(["e2", "d9", "e3"]);
    expect(await heard(page, "ready")).toHaveLength(1);
    await page.locator("gridplay-board").evaluate((board) => board.restart());
    await page.getByText("Step 0 of 0").waitFor();
  });

  test("a bad attribute gets a message and an event, and mending it loses no move", async () => {
    const page = await open('<gridplay-board game="quoridor"></gridplay-board>');
    await clickSquare(page, "e2");
    await assign(page, { bots: "2:genius" });
    await until(() => page.getByRole("alert").innerText()).toContain(
      "one of beginner, easy, medium, strong for seat 2",
    );
    await assign(page, { bots: null });
    await atStep(page, 1);

    const illegal = { ...recordOf("quoridor"), actions: ["e2", "a1"] };
    for (const [values, words] of [
      [{ game: "<b>chess" }, 'no game "<b>chess"'],
      [{ options: "{rules" }, '"options" is not valid JSON'],
      [{ options: { width: 99 } }, "from 3 to 13"],
      [{ seed: "1.5" }, '"seed" must be a whole number'],
      [{ record: recordOf("santa") }, "the record is of santa"],
      [{ record: illegal }, "Action 2 of the record"],
      [{ record: "game.json" }, "no page read a local file"],
      [{ record: "#record=abc" }, "damaged or cut short"],
    ]) {
      await assign(page, { game: "quoridor", options: null, seed: null, record: null, ...values });
      await until(async () => (await heard(page, "error")).at(-1).message).toContain(words);
      await until(() => page.getByRole("alert").innerText()).toContain(words);
    }
  });

  test.each([
    ['bots="1:evasive"', '"bots" must be one of greedy, tracker, random for seat 1, not "evasive".'],
    [`board-props='{ "state": {} }'`, '"board-props" cannot set "state". Use the attribute "state".'],
    ['viewer="5"', '"viewer" must be 1, 2 or "all" in this game, not "5".'],
  ])("%s on Santa gets a message at once", async (setting, message) => {
    const page = await open(`<gridplay-board game="santa" ${setting}></gridplay-board>`);
    await until(() => heard(page, "error")).toEqual([{ code: "bad-attribute", message }]);
    expect(await page.getByRole("alert").innerText()).toContain(message);
  });

  test("a record that comes back late, or as JSON with sorted keys, loses no move", async () => {
    const page = await open('<gridplay-board game="quoridor"></gridplay-board>');
    for (const square of ["e2", "e8"]) await clickSquare(page, square);
    await until(() => heard(page, "change")).toHaveLength(2);
    const [first, second] = (await heard(page, "change")).map(({ record }) => record);
    await assign(page, { record: first });
    await page.getByText("Step 1 of 2").waitFor();
    await assign(page, { record: JSON.stringify(Object.fromEntries(Object.entries(second).sort())) });
    await page.getByText("Step 2 of 2").waitFor();
    await clickSquare(page, "e3");
    expect([(await read(page, "record")).actions, (await heard(page, "ready")).length]).toEqual([
      ["e2", "e8", "e3"],
      1,
    ]);
  });

  test("after a reload, each new game has the saved one's set-up and new starts", async () => {
    const saved = createMatch(santa, { options: { xsize: 20, ysize: 9 }, seed: 5 }).record();
    const page = await open(`<gridplay-board playable record=${attribute(saved)}></gridplay-board>`);
    const records = [saved];
    for (const count of [1, 2]) {
      await page.getByRole("button", { name: "New game" }).click();
      await until(() => heard(page, "change")).toHaveLength(count);
      records.push(await read(page, "record"));
    }
    expect(new Set(records.map(({ options }) => `${options.starts}`)).size).toBe(3);
    expect(records.map(({ options }) => [options.xsize, options.ysize])).toEqual(Array(3).fill([20, 9]));
  });

  test.each([
    ["cut short", '{"format":1,"ga'],
    ["illegal", JSON.stringify({ format: 1, game: "quoridor", options: {}, actions: ["a1"] })],
  ])("a saved game that is %s offers a new one, and nothing is saved until a move", async (_, record) => {
    const page = await open(`<gridplay-board game="quoridor" playable record='${record}'></gridplay-board>`);
    await page.getByRole("alert").waitFor();
    await page.getByRole("button", { name: "New game" }).click();
    await atStep(page, 0);
    expect(await heard(page, "change")).toEqual([]);
    await clickSquare(page, "e2");
    await until(async () => (await heard(page, "change")).map(({ record }) => record.actions)).toEqual([["e2"]]);
  });

  test("it needs no nonce under a policy for styles, and fits a slide with its timeline", async () => {
    const policy = `<meta http-equiv="Content-Security-Policy" content="style-src 'nonce-abc'">`;
    const slide = '<style nonce="abc">main { display: flex; width: 900px; height: 480px }</style>';
    const page = await open(
      `${policy}${slide}<main><div><gridplay-board game="quoridor"></gridplay-board></div></main>`,
    );
    const [first, second] = [page.locator(".gp-piece").first(), page.locator(".gp-piece").last()];
    expect((await second.boundingBox()).y - (await first.boundingBox()).y).toBeGreaterThan(200);
    const { y, height } = await page.getByRole("group", { name: "Timeline" }).boundingBox();
    expect(y + height).toBeLessThanOrEqual(489);
  });

  test("the exported page replays offline, and a name that looks like markup stays text", async () => {
    const names = ["</script><b>", "'><i>&amp;", "<!--<script>"];
    const stored = recordOf("santa");
    const record = { ...stored, options: { ...stored.options, players: names } };
    const html = replayPage(record, readFileSync(join(folder, "gridplay.js"), "utf8"));
    const page = await visit("about:blank");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const url = fileUrl(html);
    await page.goto(url);
    await atStep(page, 0);
    for (const name of names) await page.getByText(name).first().waitFor();
    expect(await page.locator("script").count()).toBe(1);
    expect(await read(page, "record")).toEqual(record);
    await page.getByRole("combobox").selectOption("16");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.getByText("Santa got away").first().waitFor();
    expect(requests).toEqual([url]);
  });
});

test("from a server, the module loads a record by its URL, and says when there is none", async () => {
  const module = '<script type="module" src="gridplay.mjs"></script>';
  const served = {
    "/": ["text/html", pageOf('<gridplay-board record="games/1.json" step="2"></gridplay-board>', module)],
    "/gridplay.mjs": ["text/javascript", readFileSync(join(folder, "gridplay.mjs"))],
    "/games/1.json": ["application/json", Buffer.from(`\ufeff${JSON.stringify(recordOf("santa"))}`, "utf16le")],
  };
  const server = createServer(({ url }, response) => {
    const [type = "text/plain", body] = served[url] ?? [];
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const page = await visit(`http://127.0.0.1:${server.address().port}/`);
    await atStep(page, 2);
    await assign(page, { record: "games/2.json" });
    await until(() => page.getByRole("alert").innerText()).toContain(
      "games/2.json was not loaded. The server answered 404.",
    );
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("the module can be imported where there is no DOM", async () => {
  await expect(import(pathToFileURL(join(folder, "gridplay.mjs")).href)).resolves.toBeDefined();
});
