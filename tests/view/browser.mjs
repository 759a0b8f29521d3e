// Opens what `view` writes from disk, in the Chromium on the path or the one that CHROMIUM names.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { run, scratch } from "./program.mjs";

const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find(existsSync);
assert.ok(executablePath, "Chromium is not on the path; install it or set CHROMIUM");

const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

// When the test ends, the page must have logged nothing and asked for nothing but itself.
export async function open(t, text, { args = [], name = "game.html", status = 0, ...device } = {}) {
  const result = run(["view", "-o", name, ...args], text);
  assert.equal(result.status, status, result.stderr);
  const url = pathToFileURL(scratch(name)).href;
  const page = await browser.newPage({
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...device,
  });
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => request.url() !== url && noise.push(request.url()));
  t.after(async () => {
    await page.close();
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
