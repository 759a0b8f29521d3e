// Both pages in the Firefox on the path, or the one that FIREFOX names.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import playwright from "playwright-core";
import { BOARD, click, drag, ready, status, type } from "./board.mjs";
import { ANNOTATED, onPath, output, scratch } from "./program.mjs";

// This driver speaks WebDriver BiDi, and so needs no special build of Firefox.
const browser = await playwright._bidiFirefox.launch({
  channel: "moz-firefox",
  executablePath: onPath("FIREFOX", ["firefox-esr", "firefox"]),
});
after(() => browser.close());

async function visit(t, url) {
  const page = await browser.newPage();
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  t.after(() => assert.deepEqual(noise, []));
  await page.goto(url);
  await ready(page);
  return page;
}

test("the page of `view` loads and steps", async (t) => {
  output(["view", "-o", "game.html"], ANNOTATED);
  const page = await visit(t, pathToFileURL(scratch("game.html")).href);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#last"), "1. e4 · +0.30");
  await page.click("#end");
  assert.equal(await status(page), "Checkmate: White wins");
});

test("the analysis board loads, plays, steps and keeps its work", async (t) => {
  const page = await visit(t, BOARD);
  await click(page, "e2 e4");
  await drag(page, "e7", "e5");
  await type(page, "Nf3");
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  await ready(page);
  assert.equal(await page.textContent("#last"), "1… e5");
  assert.deepEqual(await page.locator(".move").allTextContents(), ["e4", "e5", "Nf3"]);
});
