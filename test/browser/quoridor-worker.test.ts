import { createServer } from "node:http";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, it } from "vitest";
import { root } from "../../scripts/run.mjs";
import { launchChromium } from "../support/chromium.mjs";

const SOURCES = {
  "/page.js": `
    import { playMatch } from "gridplay/engines";
    import { analyse, parsePosition, quoridor, quoridorBot } from "gridplay/engines/quoridor";

    const seen = { workers: 0, answers: 0 };
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        seen.workers++;
        this.addEventListener("message", () => seen.answers++);
      }
    };
    const ownWorker = () => new Worker("/worker.js");

    window.playFourMoves = async (withOwnWorker) => {
      const options = { timeMs: 50, createWorker: withOwnWorker ? ownWorker : undefined };
      const bot = (turn) => quoridorBot("strong", options)(turn);
      const { record } = await playMatch(quoridor, { seed: 1, seats: { 1: bot, 2: bot }, maxSteps: 4 });
      return { moves: record.actions.length, ...seen };
    };
    window.abortThenAnalyse = async () => {
      const endless = analyse(quoridor.start(), { timeMs: 3_600_000, signal: AbortSignal.timeout(100) });
      const next = analyse(parsePosition("/ / e8 a2 / 9 9 / 1"));
      return [await endless.catch((error) => error.name), (await next).action];
    };`,
  "/worker.js": `import "gridplay/engines/quoridor/worker";`,
};

const scripts = {};
const server = createServer(({ url }, response) => {
  if (url === "/strict") response.setHeader("Content-Security-Policy", "worker-src 'self'");
  response.setHeader("Content-Type", scripts[url] ? "text/javascript" : "text/html");
  response.end(scripts[url] ?? '<!doctype html><script src="/page.js"></script>');
});
let browser;

beforeAll(async () => {
  for (const [path, contents] of Object.entries(SOURCES)) {
    const options = {
      stdin: { contents, resolveDir: root },
      tsconfig: `${root}tsconfig.json`,
      bundle: true,
      write: false,
    };
    scripts[path] = (await build(options)).outputFiles[0].text;
  }
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

async function inPage(path, script) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  return page.evaluate(script).finally(() => page.close());
}

it("every bot of a page thinks in the same worker", async () => {
  expect(await inPage("/", "playFourMoves()")).toEqual({ moves: 4, workers: 1, answers: 4 });
});

it("where blob workers are forbidden, it tries once and then plays on the main thread", async () => {
  expect(await inPage("/strict", "playFourMoves()")).toEqual({ moves: 4, workers: 1, answers: 0 });
});

it("such a page can serve the worker itself", async () => {
  expect(await inPage("/strict", "playFourMoves(true)")).toEqual({ moves: 4, workers: 1, answers: 4 });
});

it.each(["/", "/strict"])("an aborted analysis makes way for the next, at %s", async (path) => {
  expect(await inPage(path, "abortThenAnalyse()")).toEqual(["TimeoutError", "e9"]);
});
