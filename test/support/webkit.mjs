import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./find-program.mjs";

const START_TRIES = 300;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK in a virtual screen, over W3C WebDriver. See three-browsers.mjs for what it offers. */
export async function startWebKit() {
  const port = await freePort();
  const program = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  // In a process group of its own, so that the screen and the browser end with the driver.
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "--server-args=-screen 0 1600x1400x24", program, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }

  async function connect() {
    for (let tries = 1; !(await send("GET", "/status").catch(() => undefined)); tries++) {
      if (tries === START_TRIES) throw new Error("WebKitWebDriver did not start.");
      await sleep(100);
    }
    return (await send("POST", "/session", { capabilities: {} })).sessionId;
  }

  const session = await connect().catch((thrown) => {
    stop();
    throw thrown;
  });
  const command = (name, body) => send(body ? "POST" : "GET", `/session/${session}/${name}`, body);
  const evaluate = (fn, argument = null) =>
    command("execute/sync", { script: `return (${fn})(arguments[0])`, args: [argument] });
  const perform = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });

  /** Only the window can be sized, and it is larger than the page by its toolbar. */
  async function resize({ width, height }) {
    for (let tries = 0; tries < START_TRIES; tries++) {
      const [innerWidth, innerHeight] = await evaluate(() => [innerWidth, innerHeight]);
      if (innerWidth === width && innerHeight === height) return;
      const outer = await command("window/rect");
      await command("window/rect", {
        width: outer.width + width - innerWidth,
        height: outer.height + height - innerHeight,
      });
      await sleep(100);
    }
    throw new Error(`WebKit's window cannot be made ${width} by ${height}.`);
  }

  return {
    async visit(url, size) {
      await resize(size);
      await command("url", { url });
    },
    evaluate,
    click: (x, y) =>
      perform("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (value) =>
      perform("key", [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
    close: () => send("DELETE", `/session/${session}`).finally(stop),
  };
}
