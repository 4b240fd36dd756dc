import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to a browser's path.");
  return found;
}

/** Starts the machine's own Chromium, headless. */
export function launchChromium(args = []) {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? findChromium(), args: ["--disable-quic", ...args] });
}
