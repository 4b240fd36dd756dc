import { chromium } from "playwright-core";
import { findProgram } from "./find-program.mjs";

/** Starts the machine's own Chromium, headless. */
export function launchChromium(args = []) {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}
