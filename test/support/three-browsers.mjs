// One small interface over three browsers, since no library drives Debian's builds of all of them:
// visit(url, { width, height }), evaluate(fn, argument), click(x, y), press(letter), screenshot() and close().
import puppeteer from "puppeteer-core";
import { launchChromium } from "./chromium.mjs";
import { findProgram } from "./find-program.mjs";
import { startWebKit } from "./webkit.mjs";

function drivePage(browser, page, resize) {
  return {
    async visit(url, size) {
      await resize(size);
      await page.goto(url);
    },
    evaluate: (fn, argument) => page.evaluate(fn, argument),
    click: (x, y) => page.mouse.click(x, y),
    press: (letter) => page.keyboard.press(letter),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function startChromium() {
  const browser = await launchChromium();
  const page = await browser.newPage();
  return drivePage(browser, page, (size) => page.setViewportSize(size));
}

async function startFirefox() {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return drivePage(browser, page, (size) => page.setViewport(size));
}

export const BROWSERS = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
