// Opening, annotating, setting up and keeping games on the analysis board.
import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  BOARD, click, drag, paste, ready, savedMoves, savedText, start, status, type,
} from "./board.mjs";
import { last, open, openBoard, press, texts } from "./browser.mjs";
import {
  ANNOTATED, REJECTED, WITH_FOUR, manyGames, output, records, scratch, zombieGame,
} from "./program.mjs";

const choose = (page, name, content) => page.setInputFiles("#file", scratch(name, content));
const until = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

test("opens, takes dropped and takes pasted PGN, PGN4, FEN and FEN4", async (t) => {
  const page = await openBoard(t);
  page.on("dialog", (question) => question.accept());
  await choose(page, "two.pgn", Buffer.from(`\ufeff${ANNOTATED}\n${WITH_FOUR}`, "utf16le"));
  await until(page, "#which", "1 / 2");
  assert.equal(await page.title(), "bot-1 – bot-2");
  const [fen, fen4] = [["start", "e4"], ["4PC", "h2h3"]]
    .map((moves) => records(["position", ...moves, "--json"])[0].fen);
  await paste(page, fen);
  assert.equal(await page.inputValue("#fen"), fen);
  await press(page, "o");
  await page.fill("#pasted", fen4.replaceAll("/", "/\n"));
  await page.click("#open-text");
  assert.equal(await page.inputValue("#fen"), fen4);
  assert.equal(await page.textContent("#which"), "4 / 4");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "positions.fen"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, `${fen}\r\n\r\n${fen4.replaceAll("/", "/\r\n")}\r\n8/8/8 w - - 0 1\r\n`);
  await until(page, "#which", "1 / 3");
  await press(page, "n");
  assert.equal(await status(page), "Blue to move");
  await press(page, "n");
  assert.match(await page.textContent("#error"), /Line 17, /);
});

test("shows what `view` shows, ply by ply", async (t) => {
  const spells = '[Variant "FFA"]\n[StartFen4 "2PC"]\n[RuleVariants "SeirawanSetup DuckChess Spell=1+3"]';
  const games = [
    `[TimeControl "300"]\n${ANNOTATED}`,
    WITH_FOUR,
    zombieGame("muncher", 5).split(/^16\. /m)[0],
    '[Variant "Three-check"]\n[Termination "Normal"]\n\n1. e4 $36 {[%cal Ga1a3]} f5 2. Qh5+ 1-0\n',
    '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n',
    `${spells}\n\n1. freeze@k11&Nj4-i6&@rH-j4Θ-g8 .. jump@d10&e10-e9Θg8-g7\n`,
  ].join("\n");
  const [viewer, board] = [await open(t, games), await openBoard(t)];
  await choose(board, "all.pgn", games);
  await until(board, "#which", "1 / 6");
  const walk = () => {
    const get = (id) => document.getElementById(id);
    const seen = [];
    for (let game = 0; game < 6; game++, get("next-game").click()) {
      seen.push(...["subtitle", "moves", "chart"].map((id) => get(id).textContent));
      for (let more = true; more; get("forward").click()) {
        more = get("forward").ariaDisabled === "false";
        seen.push(get("fen").value, ...["players", "status", "last"].map((id) => get(id).textContent));
        seen.push(get("board").innerHTML);
      }
    }
    return seen;
  };
  const expected = await viewer.evaluate(walk);
  assert.ok(expected.length > 400);
  (await board.evaluate(walk)).forEach((part, index) => assert.equal(part, expected[index]));
});

test("a rejected game shows its error in its text, and can be mended there", async (t) => {
  const page = await openBoard(t);
  await choose(page, "bad.pgn", `${REJECTED.replace("d5", "{é😀} d5")}\n${REJECTED}`.replaceAll("\n", "\r\n"));
  await until(page, "#error", "Line 4, column 18");
  assert.equal(await page.textContent("#excerpt mark"), "Ke3");
  assert.deepEqual(await texts(page, ".move"), ["d4", "d5"]);
  assert.ok(await page.isDisabled("#typed"));
  await page.click("#mend");
  await page.keyboard.type("c4");
  await page.click("#apply");
  assert.deepEqual(await texts(page, ".move"), ["d4", "d5", "c4", "Nf6"]);
  assert.ok(await page.isHidden("#error"));
  await press(page, "n");
  await page.click("#keep-accepted");
  assert.equal(await savedMoves(page), "1. d4 d5 *");
  await paste(page, '[Variant "Shogi"]\n\n*');
  assert.ok(await page.isVisible("#tags dd:text('Shogi')"));
});

test("adds, promotes and deletes variations, and writes comments, by keyboard alone", async (t) => {
  const page = await openBoard(t);
  await press(page, "g Tab Tab Enter");
  await type(page, "e4 e5 Nf3");
  await press(page, "ArrowLeft ArrowLeft");
  await type(page, "c5 Nc3");
  await press(page, "w");
  await page.keyboard.type("Top <b>\n\nnext");
  await press(page, "Tab ArrowDown Tab");
  assert.equal(await savedMoves(page), "1. e4 e5 (1... c5 2. Nc3 $1 {Top <b>\n\nnext}) 2. Nf3 *");
  await press(page, "u");
  assert.deepEqual(await texts(page, ".round .move"), ["e4", "c5", "Nc3!"]);
  assert.deepEqual(await texts(page, ".comment p"), ["Top <b>", "next"]);
  await press(page, "ArrowLeft ArrowDown Delete");
  assert.equal(await page.locator(".variation").count(), 0);
  await press(page, "Control+z");
  assert.equal(await last(page), "1… e5");
  await press(page, "s Enter");
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /c5 \(1\.\.\. e5 2\. Nf3\)/);
});

test("work in progress survives a reload, and downloads as a whole file", async (t) => {
  const page = await openBoard(t);
  const games = manyGames(3);
  await choose(page, "arena.pgn", games);
  await until(page, "#which", "1 / 3");
  await press(page, "n");
  await type(page, "Nh3");
  await drag(page, "a1", "a4", { button: "right" });
  await page.fill("#comment", "Odd.");
  await page.reload();
  await until(page, "#last", "1. Nh3");
  assert.equal(await page.inputValue("#comment"), "Odd.");
  await page.goto("about:blank");
  await page.goto(BOARD);
  await until(page, "#last", "1. Nh3");

  page.once("dialog", (question) => question.dismiss());
  await Promise.all([page.waitForEvent("dialog"), choose(page, "other.pgn", ANNOTATED)]);
  await page.click("#save");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download-all")]);
  assert.equal(file.suggestedFilename(), "arena.pgn");
  const saved = readFileSync(await file.path(), "utf8");
  assert.match(saved, /\(1\. Nh3\s+\{Odd\.\s+\[%cal\s+Ga1a4\]\}\)/);
  assert.equal(output(["format", "--no-variations"], saved), output(["format"], games));
});

test("two tabs do not write over each other's work", async (t) => {
  const page = await openBoard(t);
  const other = await page.context().newPage();
  await other.goto(BOARD);
  await ready(other);
  await type(page, "e4");
  await until(other, ".move", "e4");
  await type(other, "d4");
  await until(page, ".variation", "d4");
});

test("sets a position up by pointer and by keyboard, on either board", async (t) => {
  const page = await openBoard(t);
  await press(page, "e");
  await page.click("#clear");
  assert.match(await page.textContent("#editor-problem"), /king/);
  assert.ok(await page.isDisabled("#analyse"));
  await click(page, "0:K e1 0:R a1 h1 a1", "#draft");
  await drag(page, "1:K", "d5", { board: "#draft" });
  await drag(page, "d5", "e8", { board: "#draft" });
  await page.locator("[data-hold='1:N']").press("Enter");
  await page.focus("#draft");
  await press(page, "ArrowUp ArrowUp ArrowRight Enter");
  await page.getByLabel("Black O-O", { exact: true }).uncheck();
  await page.selectOption("#mover", "black");
  await page.click("#analyse");
  assert.equal(await page.inputValue("#fen"), "4k3/8/8/8/8/1n6/8/4K2R b K - 0 1");

  await start(page, "Teams", "#new-setup");
  await drag(page, "h1", "h5", { board: "#draft" });
  await click(page, ":X g7 1:E f6", "#draft");
  await page.click("#analyse");
  await click(page, "h5 h4");
  assert.match(await savedText(page), /"Teams"[^]*X[^]*bE[^]*1\. Kh5-h4/);
});

test("opens and searches 10,000 games, and Back returns to the one before", async (t) => {
  const page = await openBoard(t);
  await choose(page, "many.pgn", manyGames(10000));
  await until(page, "#which", "1 / 10000");
  await page.fill("#search", "black-9876");
  await press(page, "Enter End");
  assert.equal(await page.title(), "white-9876 – black-9876");
  assert.equal(await status(page), "Resignation: White wins");
  await page.goBack();
  await until(page, "#which", "1 / 10000");
});

test("a file that is too large, compressed or empty says so, and the work stays", async (t) => {
  const page = await openBoard(t);
  await type(page, "e4");
  truncateSync(scratch("huge.pgn", ANNOTATED), 65 << 20);
  const cases = [
    ["huge.pgn", undefined, "huge.pgn is too large"],
    ["crowd.pgn", '[A "b"]\n\n*\n\n'.repeat(100001), "crowd.pgn is too large"],
    ["games.pgn.gz", gzipSync(ANNOTATED), "is compressed"],
    ["empty.pgn", "\n", "holds no game"],
  ];
  for (const [name, content, message] of cases) {
    await choose(page, name, content);
    await until(page, "#notice", message);
  }
  assert.equal(await last(page), "1. e4");
  await paste(page, `${"Nf3 Nf6 Ng1 Ng8 ".repeat(5001)}*\n`);
  await until(page, "#error", "too large for the page");
});

test("text from a file stays text", async (t) => {
  const page = await openBoard(t);
  const name = "<img src=x id=stray>\u202e";
  await choose(page, "<i id=stray>.pgn", `[White "${name}"]\n\n1. e4 {${name}} ${name} *\n\n${ANNOTATED}`);
  await until(page, "#excerpt", "id=stray");
  await page.click("#search");
  assert.equal(await page.locator("#stray").count(), 0);
  assert.equal(await page.textContent("#games .names"), "<img src=x id=stray>  – Black");
});

test("playing on keeps a result that only the tags give", async (t) => {
  const page = await openBoard(t);
  await press(page, "m");
  await paste(page, '[Result "1-0"]\n[PlyCount "1"]\n\n1. e4 1-0');
  await press(page, "End Escape");
  assert.equal(await status(page), "White wins");
  await type(page, "e5");
  assert.equal(await status(page), "White to move");
  assert.match(await savedText(page), /PlyCount "2"[^]*1\. e4 e5 1-0/);
});

test("an ending by resignations goes and comes back with its line", async (t) => {
  const page = await openBoard(t);
  await paste(page, '[Variant "FFA"]\n[RuleVariants "EnPassant"]\n\n1. h2-h3 .. R .. T .. R\n');
  await type(page, "g2g3");
  const ending = async () => {
    const [{ tags, position }] = records(["export", "--strict"], await savedText(page));
    return [position.status, tags.Result];
  };
  await press(page, "u");
  assert.deepEqual(await ending(), ["continue", "*"]);
  await press(page, "ArrowDown u");
  assert.match((await ending()).join(), /^last_player,Red: \d+ - Blue: 0/);
});
