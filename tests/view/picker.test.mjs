// Finding a game, and the page's address.
import assert from "node:assert/strict";
import { test } from "node:test";
import { last, open, press, texts } from "./browser.mjs";
import { ANNOTATED, manyGames } from "./program.mjs";

const GAMES = manyGames(200);
const address = (page) => page.evaluate(() => location.hash);

test("finds games by names and tags, and lists their dates and events", async (t) => {
  const accented = '[White "Réti, Richard"]\n[Black "white-17"]\n[ECO "A09"]\n\n*\n';
  const page = await open(t, GAMES + accented);
  const find = async (query) => {
    await page.fill("#search", query);
    return texts(page, "#games .number");
  };
  assert.deepEqual(await find("BLACK-123"), ["123"]);
  assert.deepEqual(await texts(page, "#games .about"), ["2025.05.12 · Arena C"]);
  assert.deepEqual(await find("richard reti"), ["201"]);
  assert.deepEqual(await find("a09"), ["201"]);
  assert.deepEqual(await find("black:white-17"), ["201"]);
  assert.deepEqual(await find("white-17 05.26"), ["17", "177"]);
  assert.equal((await find("25"))[0], "25");
  assert.deepEqual(await find("nobody (["), []);
  assert.equal(await page.textContent("#count"), "0 of 201 games");
  await press(page, "Enter Escape");
  assert.equal(await page.title(), "white-1 – black-1");
});

test("the list opens at the current game, and scrolls to either end", async (t) => {
  const page = await open(t, GAMES);
  await page.goto(`${page.url().split("#")[0]}#game=100`);
  await press(page, "/");
  assert.equal(await page.textContent("[aria-selected] .number"), "100");
  for (const [top, name] of [[0, "white-1 "], [1e6, "white-200 "]]) {
    await page.waitForFunction(([top, name]) => {
      document.getElementById("games").scrollTop = top;
      return document.getElementById("games").textContent.includes(name);
    }, [top, name]);
  }
  assert.deepEqual(await texts(page, "#games .number"), Array.from({ length: 200 }, (_, n) => `${n + 1}`));
});

test("the documented keys work straight after a game is picked", async (t) => {
  const page = await open(t, GAMES + ANNOTATED + GAMES);
  const ways = [
    () => press(page, "/ L e s s o n Enter"),
    async () => {
      await page.fill("#search", "lesson");
      await page.getByRole("option").click();
    },
  ];
  for (const pick of ways) {
    await pick();
    await press(page, "End");
    assert.equal(await last(page), "4. Qxf7#");
    await press(page, "Home ArrowRight ArrowRight ArrowRight ArrowDown");
    assert.equal(await last(page), "2. Nf3");
    await press(page, "ArrowUp t c");
    await page.getByText("Copied").waitFor();
    assert.equal(await address(page), "#game=201&ply=3&turn=2");
    await press(page, "t p");
    assert.equal(await page.textContent("#which"), "200 / 401");
  }
});

test("Back, Forward, a reload and a bookmark keep the game and the ply", async (t) => {
  const page = await open(t, manyGames(6) + ANNOTATED);
  const shown = async () => [await page.textContent("#which"), await page.title(), await last(page)];
  await press(page, "End / 7 Enter");
  await page.getByLabel("black d6").click();
  const [bookmark, seventh] = [page.url(), ["7 / 7", "bot-1 – bot-2", "2… d6"]];
  assert.equal(await address(page), "#game=7&ply=4&line=3.1-4.1");
  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual(await shown(), seventh);
  await page.reload();
  assert.deepEqual(await shown(), seventh);
  await page.goBack();
  assert.match((await shown()).join(), /^1 \/ 7,white-1 – black-1,30… /);
  await page.goForward();
  assert.deepEqual(await shown(), seventh);
  await page.goto("about:blank");
  await page.goto(bookmark);
  assert.deepEqual(await shown(), seventh);
});

test("an address that asks for too much gets the nearest, and a held key the last", async (t) => {
  const page = await open(t, ANNOTATED + ANNOTATED);
  await page.goto(`${page.url().split("#")[0]}#game=99&ply=99&line=x.y-&turn=-1`);
  assert.equal(await address(page), "#game=2&ply=7");
  await page.evaluate(() => {
    for (let step = 0; step <= 400; step++) {
      document.getElementById(step % 2 ? "forward" : "back").click();
    }
  });
  await page.waitForFunction(() => location.hash === "#game=2&ply=6");
});

test("searches 10,000 games, and draws only a few", async (t) => {
  const page = await open(t, manyGames(10000));
  await page.fill("#search", "arena b 2025");
  assert.equal(await page.textContent("#count"), "10000 of 10000 games");
  assert.ok((await page.getByRole("option").count()) < 200);
  await page.fill("#search", "black-9876");
  await press(page, "Enter");
  assert.equal(await page.title(), "white-9876 – black-9876");
});
