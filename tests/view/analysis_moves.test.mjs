// Playing on the analysis board, in each kind of game.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  click, drag, dragFinger, paste, savedMoves, savedText, start, status, tap, targets, type,
} from "./board.mjs";
import { isOnScreen, last, openBoard, PHONE, press, texts } from "./browser.mjs";
import { records } from "./program.mjs";

test("moves by clicking, dragging and typing, with the legal targets shown", async (t) => {
  const page = await openBoard(t);
  await click(page, "g1");
  assert.deepEqual(await targets(page), ["f3", "h3"]);
  await click(page, "f2 f3");
  await drag(page, "e7", "e4");
  assert.match(await page.textContent("#hint"), /illegal/);
  await drag(page, "e7", "e5");
  await press(page, "m g 2");
  assert.deepEqual(await targets(page), ["g3", "g4"]);
  assert.match(await page.textContent("#hint"), /^g3\sg4$/);
  await press(page, "g 4 Enter Escape t");
  await drag(page, "d8", "h4");
  assert.equal(await status(page), "Checkmate: Black wins");
  assert.equal(await savedMoves(page), "1. f3 e5 2. g4 Qh4# 0-1");
  await click(page, "a2");
  assert.deepEqual(await targets(page), []);
  await press(page, "Delete");
  assert.equal(await savedMoves(page), "1. f3 e5 2. g4 *");
});

test("asks what a pawn becomes, and castles by the king onto its rook", async (t) => {
  const page = await openBoard(t);
  await paste(page, "2k5/P7/8/8/8/8/8/4K2R w K - 0 1");
  await drag(page, "e1", "h1");
  assert.equal(await last(page), "1. O-O");
  await press(page, "Home");
  await click(page, "a7 a8");
  assert.deepEqual(await texts(page, "#options button"), ["a8=Q+", "a8=R+", "a8=B", "a8=N"]);
  await press(page, "Escape");
  await click(page, "a7 a8");
  await press(page, "Tab Tab Tab Enter");
  assert.equal(await last(page), "1. a8=N");
});

test("moves by tapping and dragging on a phone", async (t) => {
  const page = await openBoard(t, PHONE);
  await tap(page, "e2 e4");
  await dragFinger(page, "e7", "e5");
  assert.equal(await last(page), "1… e5");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await paste(page, "k7/4P3/8/8/8/8/8/4K3 w - - 0 1");
  await tap(page, "e7 e8");
  await page.getByRole("button", { name: "rook" }).tap();
  assert.equal(await last(page), "1. e8=R+");
  assert.ok(await isOnScreen(page, "#board") && await isOnScreen(page, "#back"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("drops from the pocket in Crazyhouse", async (t) => {
  const page = await openBoard(t);
  await start(page, "Crazyhouse");
  await type(page, "e4 d5 exd5 Qxd5");
  await click(page, "P@");
  assert.equal((await targets(page)).length, 48 - 15);
  await click(page, "e4");
  await drag(page, "P@", "h3");
  assert.equal(await savedMoves(page), "1. e4 d5 2. exd5 Qxd5 3. P@e4 P@h3 *");
});

test("moves the duck after each move", async (t) => {
  const page = await openBoard(t);
  await start(page, "Duck");
  await click(page, "g5 g7");
  assert.equal(await status(page), "White to move the duck");
  await click(page, "g9 h10 h8");
  await page.click("#cancel");
  await click(page, "h10 h9");
  await drag(page, "g9", "h8");
  assert.equal(await savedMoves(page), "1. g5-g7Θ-g9 .. h10-h9Θg9-h8");
});

test("casts spells", async (t) => {
  const page = await openBoard(t);
  await start(page, "Spell");
  await click(page, "freeze@ j10");
  assert.equal(await page.locator('#board [href="#ff-frozen"]').count(), 9);
  await click(page, "d5 d6 j10");
  assert.deepEqual(await targets(page), []);
  await click(page, "jump@ d10 d11 d6");
  assert.equal(await savedMoves(page), "1. freeze@j10&d5-d6 .. jump@d10&Rd11xd6");
});

test("buys an army in Setup, and brings a piece in by a gate in Seirawan", async (t) => {
  const page = await openBoard(t);
  await start(page, "Setup");
  await click(page, "Q@ g4 K@ k11");
  assert.deepEqual(await texts(page, ".reserves"), ["30 to spend", "39 to spend"]);
  await type(page, "Q@f4 P@j10 Q@e4 P@k10 Q@d4 P@f10 N@e6 P@g10 K@h4 P@h10");
  await page.click("#pass");
  assert.equal(await last(page), "7. White passes");
  await start(page, "Seirawan");
  await click(page, "j4 i6");
  await page.getByRole("button", { name: "&@rH-j4" }).click();
  await click(page, "j11 i9");
  await page.getByText("No piece").click();
  assert.equal(await savedMoves(page), "1. Nj4-i6&@rH-j4 .. Nj11-i9");
});

test("a mate in Teams ends the game as the command records it", async (t) => {
  const page = await openBoard(t);
  await start(page, "Teams");
  await click(page, "h2 h3 b7 c7 g13 g12 m8 l8");
  assert.equal(await savedMoves(page), "1. h2-h3 .. b7-c7 .. g13-g12 .. m8-l8");
  const ranks = "3,yK,10/14/14/13,gK/14/14/14/14/4,rR,9/5,rR,8/bK,13/14/14/7,rK,6";
  const fen = `R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-${ranks}`;
  await paste(page, `[Variant "Teams"]\n[StartFen4 "${fen}"]\n\n`);
  await click(page, "e6 e4");
  assert.equal(await status(page), "Checkmate: Red and Yellow win");
  const [game] = records(["export", "--strict"], await savedText(page));
  assert.deepEqual([game.plies, game.tags.Result], [2, "1-0"]);
  await press(page, "Delete");
  assert.equal(await status(page), "Red to move");
});

test("every game on offer starts, and bots play it as the command would judge it", async (t) => {
  const page = await openBoard(t);
  await page.clock.install();
  const games = await texts(page, "#preset option");
  assert.ok(games.length >= 20 && games.includes("Atomic") && games.includes("Solo"));
  for (const game of games) {
    await start(page, game, "#new-bots");
    await page.selectOption("#seats [name='0']", "muncher");
    await page.click("#seat-bots");
    await page.clock.runFor(1500);
    await press(page, "s");
    const [{ plies, position }] = records(["export", "--strict"], await page.inputValue("#text"));
    assert.ok(plies >= 2, game);
    assert.ok(position.fen === await page.inputValue("#fen") || /Duck|Spell/.test(game), game);
    await press(page, "Escape");
  }
});

test("three bots answer a move in FFA, and one undo takes the round back", async (t) => {
  const page = await openBoard(t);
  await start(page, "FFA", "#new-bots");
  await press(page, "Enter");
  await click(page, "h2 h3");
  await page.waitForFunction(() => location.hash.includes("ply=4"));
  assert.match(await status(page), /^Red to move/);
  await press(page, "Control+z");
  assert.equal(await page.locator(".move").count(), 0);
  await page.reload();
  await page.waitForSelector("#bots.on");
  assert.deepEqual(await texts(page, ".note"), ["", "comfuter", "comfuter", "comfuter"]);
});
