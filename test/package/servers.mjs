import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { checkPage, cleanEnv, pinned, sh } from "./consumer.mjs";

const HOST = "127.0.0.1";
const START_TRIES = 240;

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts one of an app's own programs on a free port. Returns its `url` and `stop`. */
async function startServer(folder, program, args) {
  const port = await freePort();
  const url = `http://${HOST}:${port}/`;
  const options = { cwd: folder, env: cleanEnv, extendEnv: false, reject: false, stdio: "ignore" };
  const server = execa(process.execPath, [join("node_modules", program), ...args, "--port", `${port}`], options);
  for (let tries = 0; tries < START_TRIES && !(await fetch(url).catch(() => null)); tries++) await sleep(250);
  async function stop() {
    server.kill();
    await server;
  }
  return { url, stop };
}

async function checkServer(browser, { url, stop }, check = checkPage) {
  try {
    await check(browser, url);
  } finally {
    await stop();
  }
}

export const startVite = (folder) => startServer(folder, "vite/bin/vite.js", ["--host", HOST]);

export async function checkVite(browser, folder, check) {
  await checkServer(browser, await startVite(folder), check);
  sh(folder, "npx", "vite", "build");
  await checkServer(browser, await startServer(folder, "vite/bin/vite.js", ["preview", "--host", HOST]), check);
}

/** What the `next` app needs beside gridplay. */
export const NEXT_PACKAGES = [
  ...pinned("react", "react-dom"),
  "next@16",
  "tailwindcss@4",
  "@tailwindcss/postcss@4",
  "babel-plugin-react-compiler@1",
  "reveal.js@6",
  "sharp@0.35",
];

/** Builds the `next` app for production, and serves it. */
export function startNext(folder) {
  sh(folder, "npx", "next", "build");
  return startServer(folder, "next/dist/bin/next", ["start", "--hostname", HOST]);
}

export async function checkNext(browser, folder) {
  await checkServer(browser, await startNext(folder));
}
