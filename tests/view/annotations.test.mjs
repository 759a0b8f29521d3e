// What a record says beside its moves: its ending, glyphs, arrows, clocks and comments.
import assert from "node:assert/strict";
import { test } from "node:test";
import { last, open, press, texts } from "./browser.mjs";
import { WITH_FOUR } from "./program.mjs";

test("a game for two ends on its result and its cause", async (t) => {
  const shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
  const cases = [
    ["0-1", "Normal", "e4 e5", "Resignation: Black wins"],
    ["1-0", "Time forfeit", "e4 e5", "Out of time: White wins"],
    ["1-0", "bot-1 won by resignation", "e4", "Resignation: White wins"],
    ["1/2-1/2", "Time forfeit", "e4", "Out of time: draw"],
    ["1/2-1/2", "Normal", "e4", "Agreement: draw"],
    ["1/2-1/2", "Normal", shuffle, "Repetition: draw"],
    ["0-1", "Abandoned", "", "Abandoned: Black wins"],
    ["1-0", "adjudication", "e4", "Adjudication: White wins"],
    ["1-0", "?", "e4", "White wins"],
    ["0-1", "Normal", "f3 e5 g4 Qh4#", "Checkmate: Black wins"],
    ["*", "unterminated", "e4", "Black to move"],
  ];
  const games = cases.map(([result, cause, moves]) =>
    `[Result "${result}"]\n[Termination "${cause}"]\n\n${moves} ${result}\n\n`);
  const page = await open(t, `${games.join("")}[Event "No tag"]\n\n1. e4 e5 (1... c5) 0-1\n`);
  for (const [, , , status] of [...cases, [0, 0, 0, "Black wins"]]) {
    await press(page, "End");
    assert.equal(await page.textContent("#status"), status);
    const winners = await texts(page, ".player:has-text('winner') .name");
    assert.deepEqual(winners, status.match(/\w+(?= wins)/g) ?? []);
    await press(page, "n");
  }
  await press(page, "ArrowDown");
  assert.equal(await page.textContent("#status"), "White to move");
});

test("glyphs are symbols or words, and never codes", async (t) => {
  const every = Array.from({ length: 256 }, (_, nag) => `${["Nf3", "Nf6", "Ng1", "Ng8"][nag % 4]} $${nag}`);
  const page = await open(t, `1. e4 $11 e5 $36 2. d4 $1 $132 d5 $79 *\n\n${every.join(" ")} *\n`);
  assert.deepEqual(await texts(page, ".move"), [
    "e4 =", "e5 ↑", "d4! ⇆", "d5 (Black has very weak pawns)",
  ]);
  await press(page, "ArrowRight ArrowRight");
  assert.equal(await last(page), "1… e5 ↑ · White has the initiative");
  await press(page, "ArrowRight");
  assert.equal(await last(page), "2. d4! ⇆ · White has counterplay");
  await press(page, "n");
  assert.equal(await page.locator(".move").count(), 256);
  assert.doesNotMatch((await texts(page, ".move")).join(), /\$|undefined/);
  assert.equal(await page.locator(".move").nth(146).getAttribute("title"), "Novelty");
});

test("a resignation, a timeout and a stalemate are put in words", async (t) => {
  const ranks = "3,yK,10/14/14/13,gK/14/14/14/14/1,rR,12/3,rR,10/bK,13/14/14/7,rK,6";
  const start = `R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-${ranks}`;
  const stalemate = `[Variant "FFA"]\n[StartFen4 "${start}"]\n\n1. Kh1-h2 .. S\n`;
  const page = await open(t, `${WITH_FOUR}\n${stalemate}`);
  assert.deepEqual((await texts(page, ".round .move")).slice(2), ["out of time", "resigns"]);
  await press(page, "n End");
  assert.equal(await last(page), "1. Blue stalemated");
});

test("draws arrows and marked squares, and turns them with the board", async (t) => {
  const page = await open(t, "{[%csl Yd4]} 1. e4 {[%cal Gg1f3,Re7e5] [%csl Be4]} e5 *\n");
  const drawn = () => page.locator(".arrow, .ring").evaluateAll((shapes) => shapes.map((shape) =>
    `${shape.classList} ${shape.getAttribute("transform")?.split(" ")[0] ?? shape.getAttribute("cx")}`));
  assert.deepEqual(await drawn(), ["ring pen-Y 350"]);
  await press(page, "ArrowRight");
  assert.deepEqual(await drawn(), [
    "arrow pen-G translate(650,750)", "arrow pen-R translate(450,150)", "ring pen-B 450",
  ]);
  await press(page, "t");
  assert.equal((await drawn())[0], "arrow pen-G translate(150,50)");
  await press(page, "ArrowRight");
  assert.deepEqual(await drawn(), []);
});

test("charts the evaluations, and a click on the chart goes there", async (t) => {
  const page = await open(t, "1. f3 {[%eval 0]} e5 {[%eval 3]} 2. g4 {[%eval #-1]} Qh4# 0-1\n");
  const path = await page.getAttribute("#chart .evaluation", "d");
  const [level, ahead, mated] = path.match(/(?<=,)[\d.]+/g).map(Number);
  assert.ok(ahead < level && level - ahead < mated - level, path);
  const { width } = await page.locator("#chart").boundingBox();
  await page.click("#chart", { position: { x: 0.44 * width, y: 40 } });
  assert.equal(await last(page), "1… e5 · +3.00");
});

test("clocks start from the time control, in a game that records them", async (t) => {
  const timed = '[TimeControl "300+3"]\n\n1. e4 {[%clk 0:04:58]} *\n\n';
  const untimed = '[TimeControl "60"]\n\n1. e4 *\n';
  const page = await open(t, `${timed}[TimeControl "2+10"]\n${WITH_FOUR}\n${untimed}`);
  assert.deepEqual(await texts(page, ".clock"), ["5:00", "5:00"]);
  await press(page, "End");
  assert.deepEqual(await texts(page, ".clock"), ["4:58", "5:00"]);
  await press(page, "n");
  assert.deepEqual(await texts(page, ".clock"), Array(4).fill("2:00"));
  await press(page, "n");
  assert.deepEqual(await texts(page, ".clock"), []);
});

test("a comment keeps its paragraphs", async (t) => {
  const page = await open(t, "1. e4 {One,\r\nwrapped.\r\n\r\nTwo.} (1. d4 {Three.\n\nFour.}) *\n");
  assert.deepEqual(await texts(page, ".comment p"), ["One, wrapped.", "Two."]);
  assert.match(await page.innerText(".variation"), /Three\.\s*Four\./);
  assert.deepEqual(await texts(page, ".apart"), ["Four."]);
});

test("a game with no board shows its tags", async (t) => {
  const page = await open(t, '[Variant "Shogi"]\n[White "bot-1"]\n\n*\n', { status: 1 });
  assert.ok(await page.isVisible("#error"));
  assert.ok(await page.isVisible("#tags dd:text('Shogi')"));
  assert.ok(await page.isHidden("#board"));
});

test("a game too large to draw says so", async (t) => {
  const page = await open(t, `${"Nf3 Nf6 Ng1 Ng8 ".repeat(5001)}*\n`);
  assert.match(await page.textContent("#error"), /too large for the page/);
});
