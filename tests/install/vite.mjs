// Usage: node vite.mjs FOLDER CHROMIUM
// Plays a move on the folder's page, as Vite serves it in development and then as it builds it.
import assert from "node:assert/strict";

import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

const [root, executablePath] = process.argv.slice(2);
const address = { host: "127.0.0.1", port: 0 };
const settings = { root, logLevel: "error", server: address, preview: address };
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});

async function playOn(server) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(120000);
  await page.goto(server.resolvedUrls.local[0]);
  await page.click("button");
  assert.equal(await page.textContent("output:not(:empty)"), "Yellow to move");
  assert.deepEqual(errors, []);
  await page.close();
  await server.close();
}

await playOn(await (await createServer(settings)).listen());
await build(settings);
await playOn(await preview(settings));
await browser.close();
console.log("moves were played");
