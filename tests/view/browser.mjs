// Opens pages from disk, in the Chromium on the path or the one that CHROMIUM names.
import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { BOARD, ready } from "./board.mjs";
import { onPath, run, scratch } from "./program.mjs";

const browser = await chromium.launch({
  executablePath: onPath("CHROMIUM", ["chromium", "chromium-browser"]),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

// What `view` writes for the text.
export function open(t, text, { args = [], name = "game.html", status = 0, ...device } = {}) {
  const result = run(["view", "-o", name, ...args], text);
  assert.equal(result.status, status, result.stderr);
  return visit(t, pathToFileURL(scratch(name)).href, device);
}

export async function openBoard(t, device) {
  const page = await visit(t, BOARD, device);
  await ready(page);
  return page;
}

// When the test ends, the page must have logged nothing and asked for nothing but itself.
async function visit(t, url, device = {}) {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...device,
  });
  const page = await context.newPage();
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => !request.url().startsWith(url) && noise.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(noise, []);
  });
  await page.goto(url);
  return page;
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
  }
}

export const last = (page) => page.textContent("#last");
export const texts = (page, selector) => page.locator(selector).allTextContents();

// Whether all of the element is in the window, with nothing over its middle.
export function isOnScreen(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
      && element.contains(front);
  });
}
